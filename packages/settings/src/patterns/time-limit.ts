import type { Context, Script } from "node:vm";

// Looked up and not imported, so that a browser can load this file. There, nothing can stop a pattern.
const host = (globalThis as { process?: Partial<NodeJS.Process> }).process;
let runner: { script: Script; context: Context } | undefined;

/** Runs the work, and stops it wherever it is once the time is up. */
export function runAtMost(milliseconds: number, work: () => void): void {
  const vm = host?.getBuiltinModule?.("node:vm");
  if (!vm) return work();
  runner ??= { script: new vm.Script("work()"), context: vm.createContext({}) };
  runner.context.work = work;
  try {
    runner.script.runInContext(runner.context, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  } finally {
    runner.context.work = undefined;
  }
}

/** Milliseconds of processor time, so that a pattern isn't blamed for a busy machine. */
export function workClock(): number {
  const usage = host?.cpuUsage?.();
  return usage ? (usage.user + usage.system) / 1000 : performance.now();
}
