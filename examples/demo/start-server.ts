import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";

export interface DemoServer {
  token: string;
  /** Undefined if the server ended before it was ready. */
  url: Promise<string | undefined>;
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

export function startServer(): DemoServer {
  const token = randomBytes(24).toString("base64url");
  // Above all REINS_DATABASE_URL, or the demo would write into a real database.
  const foreign = Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_"));
  const child = fork(path.join(import.meta.dirname, "server.js"), {
    env: {
      ...Object.fromEntries(foreign),
      REINS_PORT: process.env.REINS_PORT?.trim() || "0",
      REINS_ADMIN_TOKEN: token,
      REINS_AGENTS: path.join(import.meta.dirname, "agents"),
    },
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    // Out of Ctrl-C's reach, so that it is still there when the worker ends its runs.
    detached: true,
  });
  child.stderr?.pipe(process.stderr);
  const ended = once(child, "exit");

  const url = new Promise<string | undefined>((resolve) => {
    if (!child.stdout) throw new Error("The server has no output.");
    createInterface({ input: child.stdout })
      .on("line", (line) => {
        const address = /^Reins is ready at (\S+)/.exec(line)?.[1];
        if (address) resolve(address);
      })
      .on("close", () => resolve(undefined));
  });

  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await ended;
  }
  return { token, url, ended, stop };
}
