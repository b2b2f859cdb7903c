import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";

export interface DemoServer {
  token: string;
  /** Undefined if the server ended before it was ready. */
  url: Promise<string | undefined>;
  ended: Promise<unknown>;
  /** Moves the server's clock forward, to the real time unless one is given. */
  setClock(time?: number): Promise<void>;
  stop(): Promise<void>;
}

const USUAL_PORT = 4000;
const ANY_PORT = "0";

/** `REINS_PORT`, or else the usual one, where the other examples look, unless a real server has it. */
export async function choosePort(): Promise<string> {
  const wanted = process.env.REINS_PORT?.trim();
  const verdict = await tryPort(wanted ? Number(wanted) : USUAL_PORT);
  if (!wanted) return verdict === "works" ? String(USUAL_PORT) : ANY_PORT;
  // The server says what else is wrong with a port.
  if (verdict !== "refused") return wanted;
  console.log(`Browsers and Node.js refuse to connect to port ${wanted}, so the demo takes a free one.`);
  return ANY_PORT;
}

async function tryPort(port: number): Promise<"works" | "refused" | "unavailable"> {
  const probe = createServer((_, response) => response.setHeader("connection", "close").end());
  try {
    await once(probe.listen(port, "127.0.0.1"), "listening");
  } catch {
    return "unavailable";
  }
  const answer = await fetch(`http://127.0.0.1:${(probe.address() as AddressInfo).port}`).catch(
    () => undefined,
  );
  await once(probe.close(), "close");
  return answer ? "works" : "refused";
}

/** Its clock starts at `startTime`. */
export function startServer(port: string, startTime: number): DemoServer {
  const token = randomBytes(24).toString("base64url");
  // Above all REINS_DATABASE_URL, or the demo would write into a real database.
  const foreign = Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_"));
  const child = fork(path.join(import.meta.dirname, "server.js"), [String(Date.now() - startTime)], {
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
  const { stdout, stderr } = child;
  if (!stdout || !stderr) throw new Error("The server has no output.");
  // The status that the server logs each minute would scroll the demo's links away.
  createInterface({ input: stderr }).on("line", (line) => {
    if (!line.includes('"msg":"Status"')) console.error(line);
  });
  const ended = once(child, "exit");

  const url = new Promise<string | undefined>((resolve) => {
    createInterface({ input: stdout })
      .on("line", (line) => {
        const address = /^Reins is ready at (\S+)/.exec(line)?.[1];
        if (address) resolve(address);
      })
      .on("close", () => resolve(undefined));
  });

  async function setClock(time?: number): Promise<void> {
    child.send(time === undefined ? 0 : Date.now() - time);
    await once(child, "message");
  }

  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await ended;
  }
  return { token, url, ended, setClock, stop };
}
