import type { Connection } from "../connection.ts";

/** The signals that cancel a run. Throws if one has aborted already. */
export function cancellationsOf(
  { closing }: Connection,
  { signal }: { signal?: AbortSignal },
): AbortSignal[] {
  const signals = signal ? [closing, signal] : [closing];
  for (const each of signals) each.throwIfAborted();
  return signals;
}

/** Calls the listener with the reason of each signal that aborts, or has. Returns a function that stops listening. */
export function onAbort(signals: readonly AbortSignal[], listener: (reason: unknown) => void): () => void {
  const hear = (event: Event): void => listener((event.target as AbortSignal).reason);
  for (const signal of signals) {
    if (signal.aborted) listener(signal.reason);
    signal.addEventListener("abort", hear);
  }
  return () => signals.forEach((signal) => signal.removeEventListener("abort", hear));
}
