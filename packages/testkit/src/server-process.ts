import { entryOf, hasBundles } from "./bundles.ts";
import { Program } from "./program.ts";

/** Environment variables. An `undefined` removes one. */
export type Env = Record<string, string | undefined>;

export type ServerProcess = Pick<Program, "pid" | "output" | "waitForOutput" | "kill">;

export const READY_LINE = /Reins is ready at (http:\/\/\S+)\s/;
const FREE_LINE = /The process is free\.\n/;
const MAX_IDLE = 3;

/** A process that has run servers, and the folders of their sites. */
interface Reusable {
  program: Program;
  sites: Set<string>;
}

const idle: Reusable[] = [];

/** Starts the server as a user does. */
export function spawnServer(cwd: string, env: Env): Program {
  return new Program(process.execPath, [entryOf("server")], {
    name: "Reins",
    cwd,
    env: { ...inheritedEnv(), ...env },
  });
}

/**
 * Starts the server in a process that another has left, since loading and compiling the code takes longer than
 * most tests do. A process never gets the same site twice, so nothing outlives a restart in its memory.
 */
export function reuseProcess(cwd: string, env: Env): ServerProcess {
  const isForTheServer = Object.keys(env).every((name) => name.startsWith("REINS_"));
  if (!hasBundles() || !isForTheServer) return spawnServer(cwd, env);

  const reusable = takeIdle(cwd) ?? { program: spawnReusable(), sites: new Set() };
  const { program, sites } = reusable;
  sites.add(cwd);
  program.clearOutput();
  program.send({ cwd, env });

  let finalOutput: string | undefined;
  let stopped: Promise<number | null> | undefined;
  async function stop(signal: NodeJS.Signals): Promise<number | null> {
    if (signal !== "SIGTERM") return program.kill(signal);
    program.signal(signal);
    if (!(await program.waitForOutput(FREE_LINE).catch(() => false))) return program.waitForExit();
    finalOutput = program.output.replace(FREE_LINE, "");
    // The most used comes first, as it has optimised the most code.
    idle.push(reusable);
    idle.sort((a, b) => b.sites.size - a.sites.size);
    if (idle.length > MAX_IDLE) await idle.pop()?.program.kill("SIGKILL");
    return 0;
  }
  return {
    pid: program.pid,
    get output() {
      return finalOutput ?? program.output;
    },
    waitForOutput: (pattern) => program.waitForOutput(pattern),
    kill: (signal) => (stopped ??= stop(signal)),
  };
}

function takeIdle(site: string): Reusable | undefined {
  const index = idle.findIndex(({ sites }) => !sites.has(site));
  return index === -1 ? undefined : idle.splice(index, 1)[0];
}

function spawnReusable(): Program {
  return new Program(process.execPath, [entryOf("reusableServer")], {
    name: "Reins",
    env: inheritedEnv(),
    takesMessages: true,
  });
}

// Test runners set NODE_ENV=test, under which libraries behave as they never do for a user.
function inheritedEnv(): Env {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("REINS_") && name !== "NODE_ENV"),
  );
}
