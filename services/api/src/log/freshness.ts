import { EventEmitter } from "node:events";
import { DatabaseUnavailable } from "../database/failures.ts";
import { PATIENCE_TICKS, pause, TICK_MS } from "../database/ticks.ts";

/** A tick that is this late means that the process was frozen, and has missed whatever happened meanwhile. */
const STALL_MS = 3 * TICK_MS;

/**
 * Whether what this server remembers may be used. It may while the server keeps comparing itself with the
 * database, and for a bounded time once it can't. After a stall of its own, it must compare first.
 */
export class Freshness extends EventEmitter<{ expired: []; ended: [] }> {
  #freshUntil = Infinity;
  #hasExpired = false;
  #hasEnded = false;
  #confirmedAt = Date.now();
  #tickedAt = Date.now();
  /** After a stall, only a comparison begun from this time on counts. */
  #doubtedSince: number | null = null;
  #unconfirmedTicks = 0;
  #waiting: (() => void)[] = [];

  constructor(private readonly maxOfflineMs: number) {
    super();
  }

  /** It reads the clock, since on waking a process serves its sockets before it runs its timers. */
  get isFresh(): boolean {
    return Date.now() < this.#freshUntil;
  }

  /** Whether the server has been cut off for longer than it may go on from memory. */
  get hasExpired(): boolean {
    return this.#hasExpired;
  }

  /** How long ago the server last knew that it had every commit. */
  get lagMs(): number {
    return this.#freshUntil === Infinity ? 0 : Date.now() - this.#confirmedAt;
  }

  async whenFresh(): Promise<void> {
    const askedAt = Date.now();
    while (!this.isFresh && this.#confirmedAt < askedAt) {
      if (this.#hasExpired) throw new DatabaseUnavailable();
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  /** For a database that others write to. `compare` says whether it has brought the server up to date. */
  async keepUp(compare: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    do {
      const begunAt = Date.now();
      if (await compare()) this.#confirm(begunAt);
    } while (await pause(TICK_MS, signal));
    clearInterval(ticker);
  }

  /** Nothing that is remembered may be used again, since the database is no longer this release's. */
  end(): void {
    this.#hasEnded = this.#hasExpired = true;
    this.#freshUntil = 0;
    for (const wake of this.#waiting.splice(0)) wake();
    this.emit("ended");
  }

  #tick(): void {
    const now = Date.now();
    if (now - this.#tickedAt >= STALL_MS) this.#doubtedSince = now - TICK_MS;
    this.#tickedAt = now;
    this.#unconfirmedTicks++;
    this.#update();
  }

  #confirm(begunAt: number): void {
    if (begunAt >= (this.#doubtedSince ?? 0)) this.#doubtedSince = null;
    this.#confirmedAt = begunAt;
    this.#unconfirmedTicks = 0;
    this.#update();
  }

  #update(): void {
    if (this.#hasEnded) return;
    const isCutOff = this.#unconfirmedTicks >= PATIENCE_TICKS;
    const limit = isCutOff ? this.#confirmedAt + this.maxOfflineMs : this.#doubtedSince ? 0 : Infinity;
    this.#freshUntil = Math.min(limit, this.#tickedAt + STALL_MS);

    const hadExpired = this.#hasExpired;
    this.#hasExpired = isCutOff && Date.now() >= limit;
    if (this.#hasExpired && !hadExpired) this.emit("expired");
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
