import { requireDatabase } from "./database/open.ts";
import { readEnvironment } from "./environment.ts";
import { keepTicksFast } from "./fast-ticks.ts";
import { openStore } from "./log/store.ts";
import { openKeyring, rekeySecrets } from "./modules/secrets/keys.ts";
import { createLog, startOrExit } from "./start.ts";
import { welcome } from "./welcome.ts";

export { backUp, restore, type RestoreOptions } from "./backup.ts";

const STOP_DEADLINE_MS = 10_000;

/** Makes this process the server. It exits with 0 on SIGINT or SIGTERM, and with 1 if it can't start or go on. */
export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  keepTicksFast();
  // The log may be a file on the disk that has filled up. Unheard, the event would end the process.
  process.stderr.on("error", () => undefined);
  // A start can wait for long, and a container's first process ignores any signal that it has no handler for.
  let onSignal = (): void => process.exit(0);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => onSignal());
  const { server, options, log } = await startOrExit(env);
  // npm passes on a terminal's Ctrl-C, so the same signal often comes twice.
  let stopping: Promise<void> | undefined;
  function stop(exitCode: number): void {
    setTimeout(
      () => {
        log.error("Couldn't stop in time, and gave up on what was under way.");
        process.exit(1);
      },
      options.shutdownDelaySeconds * 1000 + STOP_DEADLINE_MS,
    );
    stopping ??= server.stop().then(() => process.exit(exitCode));
  }
  onSignal = () => stop(0);
  void server.replaced.then(() => stop(1));
  console.log(welcome(server, options));
}

/** Encrypts every stored secret with the first key of REINS_SECRET_KEY. */
export async function rekey(env: NodeJS.ProcessEnv): Promise<{ rewritten: number; total: number }> {
  const options = readEnvironment(env);
  requireDatabase(options);
  const { contents } = await import("./modules/index.ts");
  const store = await openStore(options, contents, createLog());
  try {
    return await rekeySecrets(store, openKeyring(options));
  } finally {
    await store.close();
  }
}
