import { closeSync } from "node:fs";

// PGlite ignores whatever PostgreSQL throws, and calls it again. After a PANIC, as on a full disk, that never ends.
// Stopping it uses PGlite's internals, and full-disk.embedded.test.ts fails if they move.

export interface PostgresModule {
  FS: { streams: ({ nfd?: number } | null)[] };
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
}

/** The exit status with which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

/** All that PGlite's loop calls. It catches what the first throws, but then calls the second. */
const LOOP_CALLS = [
  "_PostgresMainLoopOnce",
  "stackRestore",
  "_PostgresMainLongJmp",
  "_PostgresSendReadyForQueryIfNecessary",
  "_pgl_pq_flush",
];

/** Once PostgreSQL has died, makes the statement under way and every later one throw what `explain` returns. */
export function guardAgainstCrash(module: PostgresModule, explain: (thrown: unknown) => Error): void {
  for (const name of ["_PostgresMainLoopOnce", "_PostgresMainLongJmp"] as const) {
    const call = module[name].bind(module);
    module[name] = () => {
      try {
        call();
      } catch (thrown) {
        if (name === "_PostgresMainLoopOnce" && (thrown as { status?: number }).status === SQL_ERROR)
          throw thrown;
        const crash = explain(thrown);
        abandon(module, crash);
        throw crash;
      }
    };
  }
}

/** Leaves the files as a killed process does, so that the next start recovers from the write-ahead log. */
export function abandon(module: PostgresModule, crash: Error): void {
  for (const name of LOOP_CALLS) {
    Reflect.set(module, name, () => {
      throw crash;
    });
  }
  for (const descriptor of new Set(module.FS.streams.splice(0).map((stream) => stream?.nfd))) {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
