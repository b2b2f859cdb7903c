import { atExit } from "../at-exit.ts";
import type { Connection } from "../connection.ts";
import { clientClosed, explained, ReinsError, type ReportError } from "../errors.ts";
import type { RecordedRunInput } from "../generated/operations.ts";
import { backoffMs, endsWithin, LONGEST_TIMER_MS, pause } from "../transport/retry.ts";
import { Drops } from "./drops.ts";
import { Sender } from "./sender.ts";
import { WaitingRuns, type QueueOptions, type WaitingRun } from "./waiting-runs.ts";

/** How long a run waits for others to share its request. */
const GATHER_MS = 1000;
const EXIT_GRACE_MS = 5000;

export interface QueueStatus {
  /** How many runs are still to be sent. */
  readonly waiting: number;
  /** How many runs this client has given up on, since it was made. */
  readonly dropped: number;
  /** The same by the code of the reason, such as `QUEUE_FULL`. */
  readonly droppedBy: Readonly<Record<string, number>>;
}

/** Holds runs that are over, and decides when they are sent. Its own timers never keep the process alive. */
export class RunQueue {
  readonly #connection: Connection;
  readonly #reportAtOnce: ReportError;
  readonly #runs: WaitingRuns;
  readonly #drops = new Drops();
  readonly #sender: Sender;
  /** Each is called after every request, until the runs that its `flush` waits for are gone. */
  readonly #flushes = new Set<() => void>();
  /** Set while there are runs to send. */
  #sending: AbortController | undefined;
  #pausing: AbortController | undefined;
  #failures = 0;
  #lastFailure: ReinsError | undefined;

  /** `reportAtOnce` is for the process's last moment, when `connection.report` would come too late. */
  constructor(connection: Connection, options: QueueOptions, reportAtOnce: ReportError) {
    this.#connection = connection;
    this.#reportAtOnce = reportAtOnce;
    this.#runs = new WaitingRuns(options);
    this.#sender = new Sender(connection, this.#runs, this.#drops);
    connection.closed.addEventListener("abort", () => this.#giveUp("The client was closed first."));
  }

  get status(): QueueStatus {
    const droppedBy = this.#drops.counts;
    const dropped = Object.values(droppedBy).reduce((sum, runs) => sum + runs, 0);
    return { waiting: this.#runs.size, dropped, droppedBy };
  }

  add(input: RecordedRunInput): void {
    const refusal = this.#connection.closed.aborted ? clientClosed() : this.#runs.add(input);
    if (refusal) {
      this.#drops.note(refusal);
      // Otherwise it is told after the next request, with all others that are dropped until then.
      if (!this.#sending) this.#drops.tell(this.#connection.report);
    } else if (!this.#sending) void this.#keepSending((this.#sending = new AbortController()));
    else if (this.#runs.hasFullBatch && this.#failures === 0) this.#pausing?.abort();
  }

  /** False if the run isn't in the queue. */
  addScores(key: string, scores: unknown): boolean {
    return this.#runs.addScores(key, scores);
  }

  /** Sends now, and waits at most `ms` until the runs that are here now are stored or dropped. */
  async flush(ms: number): Promise<void> {
    const calledAt = performance.now();
    let check = (): void => {};
    const flushed = new Promise<void>((resolve) => {
      check = (): void => {
        if ((this.#runs.oldest?.addedAt ?? Infinity) > calledAt) resolve();
      };
    });
    this.#flushes.add(check);
    check();
    this.#failures = 0;
    this.#pausing?.abort();
    await endsWithin(flushed, Math.min(ms, LONGEST_TIMER_MS));
    this.#flushes.delete(check);
  }

  async #keepSending({ signal }: AbortController): Promise<void> {
    const reason = "The process ended first. Await flush() or close() before it does.";
    const withdraw = atExit({
      beforeExit: () => void this.#flushOrGiveUp(signal),
      exit: () => this.#giveUp(reason, this.#reportAtOnce),
    });
    signal.addEventListener("abort", withdraw);
    for (let oldest = this.#runs.oldest; oldest; oldest = this.#runs.oldest) {
      await pause(this.#delayFor(oldest), (this.#pausing = new AbortController()).signal, { ref: false });
      if (signal.aborted) return;
      await this.#send(oldest, signal);
      if (signal.aborted) return;
      this.#tellAll(this.#connection.report);
    }
    this.#stopSending();
  }

  #delayFor({ addedAt }: WaitingRun): number {
    if (this.#failures > 0) return backoffMs(this.#failures);
    if (this.#flushes.size > 0 || this.#runs.hasFullBatch) return 0;
    return Math.max(addedAt + GATHER_MS - performance.now(), 0);
  }

  async #send(oldest: WaitingRun, signal: AbortSignal): Promise<void> {
    try {
      await this.#sender.sendNext(oldest, signal);
      this.#failures = 0;
      this.#lastFailure = undefined;
    } catch (cause) {
      if (signal.aborted) return;
      const failure = explained("Runs wait in the queue until Reins takes them.", cause);
      if (failure.code !== this.#lastFailure?.code) this.#connection.report(failure);
      this.#failures++;
      this.#lastFailure = failure;
    }
  }

  async #flushOrGiveUp(sending: AbortSignal): Promise<void> {
    await this.flush(EXIT_GRACE_MS);
    if (!sending.aborted) this.#giveUp("The process ended first.");
  }

  #giveUp(reason: string, report = this.#connection.report): void {
    const cause = this.#lastFailure?.cause;
    const message = cause instanceof Error ? `${reason} ${cause.message}` : reason;
    const error = new ReinsError("CLOSED", message, { cause });
    for (const run of this.#runs.values()) {
      this.#runs.remove(run);
      if (run.state === "stored") report(explained("The later scores of a run weren't stored.", error));
      else this.#drops.note(error);
    }
    this.#stopSending();
    this.#tellAll(report);
  }

  #stopSending(): void {
    this.#sending?.abort();
    this.#pausing?.abort();
    this.#sending = undefined;
    this.#failures = 0;
  }

  #tellAll(report: ReportError): void {
    this.#drops.tell(report);
    for (const check of this.#flushes) check();
  }
}
