import type { Logger } from "pino";
import { describeFailure, isDatabaseUnavailable, unwrapQueryError } from "./failures.ts";

/** A job that keeps failing in the same way is logged this often. */
const REMINDER_MS = 60_000;

/** Wraps the work so that it never rejects, and one job's failure doesn't keep the others from their turn. */
export function job<Args extends unknown[]>(
  purpose: string,
  work: (...args: Args) => Promise<unknown>,
  log: Logger,
): (...args: Args) => Promise<void> {
  let logged = { cause: "", at: 0 };
  return async (...args) => {
    try {
      await work(...args);
    } catch (error) {
      const cause = describeFailure(error);
      if (isDatabaseUnavailable(error) || (cause === logged.cause && Date.now() - logged.at < REMINDER_MS))
        return;
      logged = { cause, at: Date.now() };
      log.error({ err: unwrapQueryError(error) }, `Couldn't ${purpose}.`);
    }
  };
}
