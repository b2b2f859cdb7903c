import type { ReinsError } from "../errors.ts";
import {
  WatchChangesDocument,
  type WatchChangesSubscription,
  type WatchChangesSubscriptionVariables,
} from "../generated/operations.ts";
import { LONGEST_TIMER_MS } from "../transport/retry.ts";
import { Subscriptions } from "../transport/subscriptions.ts";
import type { LogReader } from "./log-reader.ts";

/** A commit with the first page of its changes. */
export type CommitEvent = WatchChangesSubscription["changes"];

/** How much JSON may wait for a slow loop. The log keeps the rest. */
const MOST_WAITING_LENGTH = 2 * 1024 * 1024;

/**
 * The events of one subscription, on a socket of its own, so that a replay holds up no config. After the last that
 * it received, it throws why it failed, or just ends if it hung up because too many were waiting.
 */
export async function* commitEvents(
  { connection, signal }: LogReader,
  variables: WatchChangesSubscriptionVariables,
): AsyncGenerator<CommitEvent, void> {
  signal.throwIfAborted();
  const subscriptions = new Subscriptions(connection.endpoint, connection.report);
  const waiting: { event: CommitEvent; length: number }[] = [];
  let waitingLength = 0;
  let end: { failure?: ReinsError } | undefined;
  let wake: (() => void) | undefined;

  function hangUp(failure?: ReinsError): void {
    end ??= { failure };
    subscriptions.close();
    wake?.();
  }

  async function news(): Promise<void> {
    // The socket doesn't keep the process alive, and a loop that waits should.
    const keepAlive = setInterval(() => {}, LONGEST_TIMER_MS);
    await new Promise<void>((resolve) => (wake = resolve));
    clearInterval(keepAlive);
  }

  const abort = (): void => hangUp();
  signal.addEventListener("abort", abort);
  subscriptions.add(WatchChangesDocument, variables, {
    next({ changes: event }) {
      const { length } = JSON.stringify(event);
      waiting.push({ event, length });
      waitingLength += length;
      if (waitingLength > MOST_WAITING_LENGTH) hangUp();
      wake?.();
    },
    interrupted: hangUp,
    ended: hangUp,
  });

  try {
    for (;;) {
      signal.throwIfAborted();
      const next = waiting.shift();
      if (next) {
        waitingLength -= next.length;
        yield next.event;
      } else if (end?.failure) throw end.failure;
      else if (end) return;
      else await news();
    }
  } finally {
    signal.removeEventListener("abort", abort);
    subscriptions.close();
  }
}
