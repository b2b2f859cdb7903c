import type { Connection } from "../connection.ts";
import { explained, hasCode } from "../errors.ts";
import { isOutage } from "../transport/failures.ts";
import { post, type Document } from "../transport/http.ts";
import { backoffMs, pause } from "../transport/retry.ts";

const LARGEST_PAGE = 500;

/** Asks the server for one listing or one follower, through outages, until `signal` aborts. */
export class LogReader {
  #pageSize = LARGEST_PAGE;

  constructor(
    readonly connection: Connection,
    readonly signal: AbortSignal,
  ) {}

  /** Sends a query with a `first` that works: a page may be too large for an answer, or to arrive in time. */
  async read<Result, Variables>(
    document: Document<Result, Variables>,
    variables: (first: number) => NoInfer<Variables>,
  ): Promise<Result> {
    for (let failures = 0; ;) {
      const first = this.#pageSize;
      try {
        const result = await post(this.connection.endpoint, document, variables(first), this.signal);
        this.#pageSize = Math.min(Math.ceil(first * 1.25), LARGEST_PAGE);
        return result;
      } catch (error) {
        this.#pageSize = Math.ceil(first / 4);
        if (!isTooLarge(error, first)) await this.waitOut(error, failures++);
      }
    }
  }

  /** Waits before the next attempt, and reports an outage's first failure. Throws any error that isn't an outage. */
  async waitOut(error: unknown, earlierFailures: number): Promise<void> {
    this.signal.throwIfAborted();
    if (!isOutage(error)) throw error;
    if (earlierFailures === 0) {
      this.connection.report(explained("Records and changes wait until Reins answers again.", error));
    }
    await pause(backoffMs(earlierFailures), this.signal);
    this.signal.throwIfAborted();
  }
}

/** Whether a smaller page than `first` may be answered. */
export function isTooLarge(error: unknown, first: number): boolean {
  return first > 1 && hasCode(error, "LIMIT_EXCEEDED");
}

/** A reader that stops with the client or the caller's signal. `release` takes its listeners off those. */
export function openReader(
  connection: Connection,
  signal: AbortSignal | undefined,
): { reader: LogReader; release: () => void } {
  // On Node.js 20, AbortSignal.any() leaks into a signal that lives long.
  const stop = new AbortController();
  const sources = signal ? [connection.closing, signal] : [connection.closing];
  const abort = (): void => stop.abort(sources.find(({ aborted }) => aborted)?.reason);
  for (const source of sources) {
    if (source.aborted) abort();
    source.addEventListener("abort", abort);
  }
  return {
    reader: new LogReader(connection, stop.signal),
    release: () => sources.forEach((source) => source.removeEventListener("abort", abort)),
  };
}
