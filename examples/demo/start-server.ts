import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";

export interface DemoServer {
  token: string;
  /** Undefined if the server ended before it was ready. */
  url: Promise<string | undefined>;
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

const USUAL_PORT = 4000;

/** The usual one, where the other examples look, unless a real server has it. */
export async function choosePort(): Promise<string> {
  const wanted = process.env.REINS_PORT?.trim();
  if (wanted) return wanted;
  const probe = createServer().listen(USUAL_PORT, "127.0.0.1");
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
    return String(USUAL_PORT);
  } catch {
    return "0";
  }
}

export function startServer(port: string): DemoServer {
  const token = randomBytes(24).toString("base64url");
  // Above all REINS_DATABASE_URL, or the demo would write into a real database.
  const foreign = Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_"));
  const child = fork(path.join(import.meta.dirname, "server.js"), {
    env: {
      ...Object.fromEntries(foreign),
      REINS_PORT: port,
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
