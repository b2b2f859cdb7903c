import { OverBudget, SMALL_BYTES, type Account } from "./account.ts";

/** The database is free for so long to each request, and to each write. */
const FREE_DATABASE_MS = 10;
const BYTES_READ_IN_A_MS = 200_000;

export class LoadRefused extends OverBudget {
  constructor({ message, retryAfter }: Partial<OverBudget> = {}) {
    super(message ?? "This request is over its budget of memory.", retryAfter);
  }
}

/**
 * Counts the rows that one request or one write has loaded, and the answer built from them, until `release`.
 * When a limit is reached, the largest load under it is the one to be refused.
 */
export class LoadBudget {
  onRefused: ((refusal: Error) => void) | undefined;
  #bytes = 0;
  #freeMs = FREE_DATABASE_MS;
  #isOpen = true;
  #refusal: Error | undefined;
  #waiting: Set<(error: Error) => void> | undefined;

  constructor(
    private readonly account: Account,
    /** A lower limit for this one alone. */
    private readonly ownLimit = Infinity,
  ) {}

  get bytes(): number {
    return this.#bytes;
  }

  get isLarge(): boolean {
    return this.#bytes > SMALL_BYTES;
  }

  get isRefused(): boolean {
    return this.#refusal !== undefined;
  }

  spend(bytes: number): void {
    if (!this.#isOpen) return;
    if (this.#bytes + bytes > this.ownLimit) return this.refuse();
    const refusal = this.account.makeRoom(this, bytes);
    if (refusal) return this.refuse(refusal);
    const wasLarge = this.isLarge;
    this.#bytes += bytes;
    this.account.count(bytes);
    if (this.isLarge && !wasLarge) for (const { loads } of this.account.shares) loads.add(this);
  }

  check(): void {
    if (this.#refusal) throw this.#refusal;
  }

  /**
   * Charges the caller's pace for a statement. Of the wait, only the time that this server spent idle counts, since
   * the rest may be another's work. The embedded database runs on the thread, and so counts as a stretch.
   */
  timed<Result>(send: () => Promise<Result>): Promise<Result> {
    const { pace } = this.account;
    if (!pace.isPaced) return send();
    const spentMs = (): number => performance.nodeTiming.idleTime + this.#bytes / BYTES_READ_IN_A_MS;
    const start = spentMs();
    pace.measureStretch();
    return send().finally(() => {
      this.#freeMs -= spentMs() - start;
      pace.charge(-this.#freeMs);
      this.#freeMs = Math.max(this.#freeMs, 0);
      pace.measureStretch();
    });
  }

  /** A refused request lets go of its rows only when it stops waiting, as for its turn in the pool. */
  unlessRefused<Result>(wait: Promise<Result>): Promise<Result> {
    if (!this.isLarge) return wait;
    const waiting = (this.#waiting ??= new Set());
    return new Promise((resolve, reject) => {
      if (this.#refusal) reject(this.#refusal);
      waiting.add(reject);
      void wait.then(resolve, reject).then(() => waiting.delete(reject));
    });
  }

  /** Ends the work, and every statement that it has yet to send. */
  refuse(reason: Error = new LoadRefused()): void {
    if (this.#refusal) return;
    this.release();
    const refusal = (this.#refusal = reason instanceof OverBudget ? new LoadRefused(reason) : reason);
    this.onRefused?.(refusal);
    for (const reject of this.#waiting ?? []) reject(refusal);
  }

  release(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.account.count(-this.#bytes);
    if (this.isLarge) for (const { loads } of this.account.shares) loads.delete(this);
  }
}
