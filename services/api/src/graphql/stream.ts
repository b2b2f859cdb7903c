/**
 * Starts a generator with a signal that fires when the subscriber leaves. A generator's own `return` waits
 * for its next `yield`, which on a quiet subscription never comes.
 */
export function untilUnsubscribed<Event>(
  start: (signal: AbortSignal) => AsyncGenerator<Event>,
): AsyncIterableIterator<Event> {
  const controller = new AbortController();
  const events = start(controller.signal);
  return {
    next: () => events.next(),
    return() {
      controller.abort();
      return events.return(undefined);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
