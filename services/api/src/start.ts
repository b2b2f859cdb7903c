import { pino, type Logger } from "pino";
import { StartError } from "./core/errors.ts";
import { describeFailure, unwrapQueryError, writeBlockOf } from "./database/failures.ts";
import { readEnvironment, type ServerOptions } from "./environment.ts";
import type { RunningServer } from "./server.ts";

export function createLog(): Logger {
  // PostgreSQL quotes a row's values in these, and no erasure can reach a log.
  const redact = ["err.detail", "err.where"];
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime, redact }, process.stderr);
}

/** Starts the server that the variables describe. If it can't, says why and exits with 1. */
export async function startOrExit(
  env: NodeJS.ProcessEnv,
): Promise<{ server: RunningServer; options: ServerOptions; log: Logger }> {
  try {
    const options = readEnvironment(env);
    const log = createLog();
    // Imported on demand, as a backup or a restore needs none of it.
    const { startServer } = await import("./server.ts");
    return { server: await startServer(options, log), options, log };
  } catch (error) {
    const block = writeBlockOf(error);
    if (block) {
      console.error(`Reins can't start. Writes can't be stored (${block}): ${describeFailure(error)}`);
      process.exit(1);
    }
    // A system call's error names its cause, such as a data folder that can't be written. A bug needs its stack.
    const speaksForItself = error instanceof StartError || (error instanceof Error && "syscall" in error);
    console.error("Reins can't start.", speaksForItself ? error.message : unwrapQueryError(error));
    process.exit(1);
  }
}
