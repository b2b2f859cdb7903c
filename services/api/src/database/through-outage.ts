import { setTimeout as sleep } from "node:timers/promises";
import { isBusy } from "../core/budget/account.ts";
import { isDatabaseUnavailable, unwrapQueryError } from "./failures.ts";

const RETRY_MS = 500;

/** Repeats a read for as long as the database is away or the budget is used up, so that a subscription outlives that. */
export async function throughOutage<Result>(
  read: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (signal.aborted || !(isDatabaseUnavailable(error) || isBusy(unwrapQueryError(error)))) throw error;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}
