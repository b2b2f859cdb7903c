import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { hasCode } from "../errors.ts";

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;
/** Long enough for a dropped connection, and short enough for someone who mistyped the URL. */
const BRIEFLY_MS = 3000;
/** Node.js fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Tries again while the server is unavailable, for `forMs`. The first retry is made in any case. */
export function retry<Result>(
  attempt: (attemptNumber: number) => Promise<Result>,
  signal: AbortSignal,
  forMs = BRIEFLY_MS,
): Promise<Result> {
  const giveUpAt = performance.now() + forMs;
  return pRetry(attempt, {
    retries: Infinity,
    minTimeout: FIRST_DELAY_MS,
    maxTimeout: LONGEST_DELAY_MS,
    randomize: true,
    signal,
    // An attempt that timed out has used up the time, and may well have been stored.
    shouldRetry: ({ error, attemptNumber }) =>
      hasCode(error, "UNAVAILABLE") && (attemptNumber === 1 || performance.now() < giveUpAt),
  });
}

/** Partly random, so that workers don't all come back to a restarted server at once. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);
}

/** Resolves with true after the delay, or with false as soon as `signal` aborts. */
export function pause(ms: number, signal: AbortSignal, { ref = true } = {}): Promise<boolean> {
  return sleep(Math.min(ms, LONGEST_TIMER_MS), true, { signal, ref }).catch(() => false);
}

/** Resolves with true once `work` has ended well, or with false after the delay. Rejects as `work` does before that. */
export async function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const delay = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  try {
    return await Promise.race([work.then(() => true), delay]);
  } finally {
    clearTimeout(timer);
  }
}
