/** Work beyond the free allowances that a tenant may do at once, before it is held to its share. */
const BURST_MS = 1000;
/** One slow request doesn't hold up the tenant's next for longer. */
const LONGEST_DELAY_MS = 4000;
/** The server's thread is free for so long at a stretch. Turns keep such work from adding up. */
const FREE_STRETCH_MS = 1;
/** A tenant counts as present for so long after it has asked for something. */
const PRESENT_MS = 10_000;

/** Who is using the server. */
export class Traffic {
  /** Whether a stretch of the thread is being charged to someone. */
  isMeasuring = false;
  #latest: Pace | undefined;
  #latestAt = 0;
  /** When someone other than the latest last asked. */
  #otherAt = 0;

  note(pace: Pace, now: number): void {
    if (pace !== this.#latest) this.#otherAt = this.#latestAt;
    this.#latest = pace;
    this.#latestAt = now;
  }

  hasOthersThan(pace: Pace): boolean {
    return Date.now() - (pace === this.#latest ? this.#otherAt : this.#latestAt) < PRESENT_MS;
  }
}

/**
 * Keeps one tenant from taking the server's time. It starts one piece of work in each turn of the event loop, and
 * after slow work it waits until that comes to no more than its share. Alone on the server, it owes nothing.
 */
export class Pace {
  readonly #waiting = new Set<() => void>();
  #isTakingTurns = false;
  /** When the work so far will have been paid for. */
  #paidAt = -Infinity;

  constructor(
    private readonly traffic: Traffic,
    /** A fraction of the time. With null, nothing ever waits. */
    private readonly share: number | null,
  ) {}

  get isPaced(): boolean {
    return this.share !== null;
  }

  /** How long the tenant must wait before it does more. */
  get delayMs(): number {
    return Math.max(this.#paidAt - performance.now(), 0);
  }

  /** Calls `start` in the tenant's next turn, or at once if it isn't paced. */
  inTurn(start: () => void): void {
    if (!this.isPaced) return start();
    this.#waiting.add(start);
    // Never in the stretch of whoever calls, such as a write that wakes a subscriber, or that would be charged too.
    if (!this.#isTakingTurns) setImmediate(this.#takeTurn);
    this.#isTakingTurns = true;
  }

  /** Resolves to true in the tenant's next turn, or to false if that doesn't come in time. */
  turn(patienceMs?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(!this.#waiting.delete(start));
      const impatience = patienceMs && this.isPaced ? setTimeout(giveUp, patienceMs) : undefined;
      const start = (): void => {
        clearTimeout(impatience);
        resolve(true);
      };
      this.inTurn(start);
    });
  }

  /** For work that has begun, and is about to ask the database for more. */
  async paidUp(): Promise<void> {
    while (this.delayMs > 0) await new Promise((resolve) => setTimeout(resolve, this.delayMs).unref());
  }

  /** Charges for the server's thread from now until it has nothing left to do but wait for I/O. */
  measureStretch(): void {
    const { traffic } = this;
    if (!this.isPaced || traffic.isMeasuring) return;
    traffic.isMeasuring = true;
    const start = performance.now();
    const end = (): void => {
      traffic.isMeasuring = false;
      this.charge(performance.now() - start - FREE_STRETCH_MS);
    };
    // A tick that a microtask asks for comes after all other microtasks.
    queueMicrotask(() => process.nextTick(end));
  }

  charge(ms: number): void {
    if (this.share === null || ms <= 0 || !this.traffic.hasOthersThan(this)) return;
    const now = performance.now();
    const paidAt = Math.max(this.#paidAt, now - BURST_MS / this.share) + ms / this.share;
    this.#paidAt = Math.min(paidAt, now + LONGEST_DELAY_MS);
  }

  readonly #takeTurn = (): void => {
    const [start] = this.#waiting;
    this.#isTakingTurns = start !== undefined;
    if (!start) return;
    if (this.delayMs > 0) return void setTimeout(this.#takeTurn, this.delayMs).unref();
    this.#waiting.delete(start);
    setImmediate(this.#takeTurn);
    this.measureStretch();
    start();
  };
}
