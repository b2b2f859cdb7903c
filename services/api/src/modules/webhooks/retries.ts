import type { Answer } from "./post.ts";
import type { Delivery } from "./table.ts";

const LONGEST_BACKOFF_SECONDS = 600;
const LONGEST_ASKED_WAIT_SECONDS = 3600;
const PATIENCE_MS = 3 * 24 * 3600 * 1000;
const GONE = 410;

/** About a second after the first failure, and twice as long each time. `random` keeps receivers' retries apart. */
export function waitSeconds(earlierFailures: number, answer: Answer, random = Math.random()): number {
  const backoff = Math.min(2 ** earlierFailures, LONGEST_BACKOFF_SECONDS) * (1 - random / 4);
  return Math.max(backoff, Math.min(answer.retryAfterSeconds ?? 0, LONGEST_ASKED_WAIT_SECONDS));
}

/** Why a webhook that has just failed is to be switched off, if it is. */
export function reasonToGiveUp({ failingSince }: Delivery, { status }: Answer): string | null {
  if (status === GONE) return "The receiver answered 410, which asks for no more.";
  const hasFailedTooLong = failingSince !== null && Date.now() - failingSince.getTime() >= PATIENCE_MS;
  return hasFailedTooLong ? "Its attempts had failed for three days." : null;
}
