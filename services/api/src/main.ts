import { pino } from "pino";
import { StartError } from "./core/errors.ts";
import { readEnvironment } from "./environment.ts";
import { startServer } from "./server.ts";
import { unwrapQueryError } from "./store/failures.ts";
import { welcome } from "./welcome.ts";

const STOP_DEADLINE_MS = 10_000;

try {
  const options = readEnvironment(process.env);
  const server = await startServer(
    options,
    pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr),
  );

  // npm passes on a terminal's Ctrl-C, so the same signal often comes twice.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), STOP_DEADLINE_MS);
      stopping ??= server.stop().then(() => process.exit(0));
    });
  }
  console.log(welcome(server, options));
} catch (error) {
  // A system call's error names its cause, such as a data folder that can't be written. A bug needs its stack.
  const speaksForItself = error instanceof StartError || (error instanceof Error && "syscall" in error);
  console.error("Reins can't start.", speaksForItself ? error.message : unwrapQueryError(error));
  process.exit(1);
}
