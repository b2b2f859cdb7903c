import type { ClientConfig } from "pg";

// PostgreSQL compiles a statement that it guesses to be costly, and again each time that it runs. Ours have many
// subqueries, so that takes seconds where running them takes milliseconds. Every way to the database turns it off.

/** For a direct connection, whose session is its own. */
export function withoutJit(config: ClientConfig): ClientConfig {
  return { ...config, options: `${config.options ?? ""} -c jit=off` };
}

/** Holds to the end of the transaction. Unlike `set local`, it draws no warning in one that had no `begin`. */
export const JIT_OFF = "select where set_config('jit', 'off', true) is null";
