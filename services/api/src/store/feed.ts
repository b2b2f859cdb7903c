import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { ReinsError } from "../core/errors.ts";
import type { Db } from "./database.ts";
import { isDatabaseUnavailable } from "./failures.ts";
import { commitsAfter, newestRevision, type LoggedCommit } from "./log-read.ts";

const RETRY_MS = 500;

/**
 * Follows the change log. Each follower keeps its own place and reads on when it is ready, so none misses or
 * repeats a commit, and a slow one holds up nobody and has nothing piling up for it.
 */
export class Feed {
  readonly #waiting = new Set<() => void>();
  readonly #pagesBeingRead = new Map<number, Promise<LoggedCommit[]>>();
  readonly #listeners = new Set<(commit: LoggedCommit) => void>();
  #newest: number;
  #applied: number;

  constructor(
    private readonly db: Db,
    newest: number,
  ) {
    this.#newest = this.#applied = newest;
  }

  /** The newest revision that this replica knows of. */
  get newest(): number {
    return this.#newest;
  }

  advance(revision: number): void {
    if (revision > this.#newest) {
      this.#newest = revision;
      for (const check of this.#waiting) check();
    }
    // Whoever needs it next tries again, and hears of the failure.
    this.caughtUp().catch(() => undefined);
  }

  /** The last commit that the listeners were told of. */
  get applied(): number {
    return this.#applied;
  }

  get isCaughtUp(): boolean {
    return this.#applied >= this.#newest;
  }

  /** Tells the listener of every commit from now on, in order. Returns what ends that. */
  listen(listener: (commit: LoggedCommit) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits until the listeners have had every commit known so far, this replica's own writes among them. */
  async caughtUp(): Promise<void> {
    const target = this.#newest;
    while (this.#applied < target) {
      const page = await this.#pageAfter(this.#applied);
      for (const commit of page) {
        if (commit.revision <= this.#applied) continue;
        this.#applied = commit.revision;
        for (const listener of this.#listeners) listener(commit);
      }
      if (page.length === 0) throw unknownRevision(target);
      // A page may end with a commit that nothing has announced yet.
      if (this.#applied > this.#newest) this.advance(this.#applied);
    }
  }

  /** Makes sure that this replica knows of a revision, though its notification may be late or lost. */
  async require(revision: number, patienceMs: number): Promise<void> {
    this.advance(await newestRevision(this.db));
    if (!(await this.#reached(revision, AbortSignal.timeout(patienceMs)))) throw unknownRevision(revision);
  }

  /** False if the signal comes first. */
  #reached(revision: number, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!signal.aborted && this.#newest < revision) return;
        this.#waiting.delete(check);
        signal.removeEventListener("abort", check);
        resolve(!signal.aborted);
      };
      this.#waiting.add(check);
      signal.addEventListener("abort", check);
      check();
    });
  }

  /** Every commit after a revision, in order and in pages, until the signal. */
  async *follow(after: number, signal: AbortSignal): AsyncGenerator<LoggedCommit[]> {
    let position = after;
    while (await this.#reached(position + 1, signal)) {
      const page = await throughOutage(() => this.#pageAfter(position), signal);
      const last = page.at(-1);
      if (!last) throw unknownRevision(position + 1);
      position = last.revision;
      yield page;
      // The embedded database answers without I/O, so a long replay would otherwise keep everyone waiting.
      await nextTurn();
    }
  }

  /** Followers that keep up all ask for the same page at once, and share one read. */
  #pageAfter(revision: number): Promise<LoggedCommit[]> {
    let page = this.#pagesBeingRead.get(revision);
    if (!page) {
      page = commitsAfter(this.db, revision).finally(() => this.#pagesBeingRead.delete(revision));
      this.#pagesBeingRead.set(revision, page);
    }
    return page;
  }
}

/** Repeats a read for as long as the database is away, so that a subscription outlives an outage. */
export async function throughOutage<Result>(
  read: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (signal.aborted || !isDatabaseUnavailable(error)) throw error;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}

export function unknownRevision(revision: number): ReinsError {
  const message = `This database doesn't hold revision ${revision}. Drop what you have kept, and start afresh without it.`;
  return new ReinsError("UNKNOWN_REVISION", message);
}
