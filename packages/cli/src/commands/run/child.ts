import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { basename, resolve } from "node:path";
import { printError } from "../../output/print.ts";
import { passOutputOn } from "./pass-output.ts";

const STOP_GRACE_MS = 5000;

/** The exit statuses that shells use for a program that didn't start, or was killed by a signal. */
const STATUS = { cannotStart: 126, notFound: 127, signalBase: 128 };

export function exitStatusFor(signal: NodeJS.Signals): number {
  return STATUS.signalBase + constants.signals[signal];
}

interface ChildOptions {
  env: NodeJS.ProcessEnv;
  /** The folder in which the program starts. Null means this process's own. */
  workingDir: string | null;
  /** When this aborts, the program gets SIGTERM, and SIGKILL if it is still running after a grace period. */
  stop: AbortSignal;
  onSpawn(child: ChildProcess): void;
  /** Gets each line of the program's output, which then passes through this process and so is no terminal. */
  onLine?: (line: string) => void;
}

interface Ending {
  exitStatus: number;
  /** A sentence that says how the program ended. */
  reason: string;
}

/** Runs a program on this process's own stdio, and resolves when it has ended. */
export async function runChild(file: string, args: string[], options: ChildOptions): Promise<Ending> {
  options.stop.throwIfAborted();
  try {
    const child = start(file, args, options);
    options.onSpawn(child);
    options.stop.addEventListener("abort", () => {
      child.kill("SIGTERM");
      setTimeout(() => child.kill("SIGKILL"), STOP_GRACE_MS).unref();
    });
    const readRest = child.stdout && options.onLine && passOutputOn(child.stdout, options.onLine);
    const [status, signal] = (await once(child, "exit")) as [number, null] | [null, NodeJS.Signals];
    await readRest?.();
    return signal === null
      ? { exitStatus: status, reason: `"${file}" exited with status ${status}.` }
      : { exitStatus: exitStatusFor(signal), reason: `"${file}" was killed by ${signal}.` };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = `Can't start "${file}": ${SPAWN_ERRORS.get(code) ?? message}.`;
    printError(reason);
    return { exitStatus: code === "ENOENT" ? STATUS.notFound : STATUS.cannotStart, reason };
  }
}

function start(file: string, args: string[], { env, workingDir, onLine }: ChildOptions): ChildProcess {
  const stdio: StdioOptions = ["inherit", onLine ? "pipe" : "inherit", "inherit"];
  if (!workingDir) return spawn(file, args, { stdio, env });
  const cwd = resolve(workingDir);
  // spawn would report a missing folder as a missing program.
  if (!canEnter(cwd)) {
    throw new Error(
      `the list's workingDir, ${cwd}, isn't a folder that you may enter. Create it, or change it with saveList`,
    );
  }
  // A path such as ./agent.sh is relative to where the user typed it, not to workingDir.
  const program = basename(file) === file ? file : resolve(file);
  return spawn(program, args, { stdio, cwd, env: { ...env, PWD: cwd } });
}

/** With "/." at its end, the path of a file, or of a folder that may not be entered, doesn't exist. */
function canEnter(path: string): boolean {
  return existsSync(`${path}/.`);
}

const SPAWN_ERRORS = new Map<string | undefined, string>([
  ["ENOENT", "there is no such program. Install it, or check PATH"],
  ["EACCES", "it isn't a file that you may execute"],
  ["E2BIG", "its arguments are longer than the system allows"],
]);
