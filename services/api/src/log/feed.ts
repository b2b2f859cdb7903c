import { drizzle } from "drizzle-orm/node-postgres";
import type { Pace } from "../core/budget/pace.ts";
import { unknownRevision } from "../core/errors.ts";
import type { Database, Db } from "../database/database.ts";
import { DatabaseUnavailable, isDatabaseUnavailable } from "../database/failures.ts";
import type { Freshness } from "./freshness.ts";
import { holdsRevision } from "./gaps.ts";
import { readHead, type Head, type Mark } from "./head.ts";
import type { Kinds } from "./kinds.ts";
import { commitsAfter, newestRevision, type LoggedCommit } from "./read.ts";
import { RecentCommits } from "./recent-commits.ts";

/** Follows the change log, and tells its listeners of each commit once and in order. */
export class Feed {
  readonly recent = new RecentCommits();
  readonly #waiting = new Set<() => void>();
  readonly #listeners = new Set<(commit: LoggedCommit) => void>();
  readonly #resetListeners: (() => void)[] = [];
  readonly #erasureListeners: ((projectIds: string[]) => void)[] = [];
  readonly #readers: Db;
  readonly #follower: Db;
  /** The page after the last commit applied, while it is being read. */
  #reading: { after: number; page: Promise<LoggedCommit[]> } | null = null;
  #newest: number;
  #applied: number;
  /** Where this replica began to follow. Earlier numbers may lie in a gap that a restore left. */
  #first: number;
  /** This replica's own last write. Not even in an outage may it answer from before that. */
  #owed = 0;
  /** The same, as soon as it is written, and whether or not it is then stored. */
  #expected = 0;
  /** The end of each page applied since the last comparison, to look for in the next. */
  #marks: Mark[];
  /** Moves with each reset, so that a read which began earlier isn't believed. */
  #epoch = 0;

  constructor(
    private readonly database: Database,
    private readonly kinds: Kinds,
    head: Head,
    readonly freshness: Freshness,
  ) {
    // Not on a budget: the feed reads no records, and only one page of headers at a time.
    this.#readers = drizzle(database.readers);
    this.#follower = drizzle(database.follower);
    this.#first = this.#newest = this.#applied = head.revision;
    this.#marks = head.marks;
  }

  /** The newest revision that this replica knows of. */
  get newest(): number {
    return this.#newest;
  }

  /** The last commit that the listeners were told of. */
  get applied(): number {
    return this.#applied;
  }

  get isCaughtUp(): boolean {
    return this.#applied >= this.#newest && this.freshness.isFresh;
  }

  advance(revision: number): void {
    this.#learn(revision);
    // Whoever needs it next tries again, and hears of the failure.
    this.reach(this.#newest).catch(() => undefined);
  }

  /** Hears of a commit of this replica's own while its transaction is still open. */
  expect(commit: LoggedCommit): void {
    if (this.#affectsCaches(commit)) this.#expected = commit.revision;
  }

  /** Whether all that the listeners remember is true for a write whose transaction began at this revision. */
  isCurrentAt(committed: number): boolean {
    return this.#applied === committed && this.#expected <= committed;
  }

  /** Takes a commit of this replica's own, which needn't be read back unless others have come before it. */
  accept(commit: LoggedCommit): void {
    // What no cache holds, such as a busy worker's runs, needn't stop cached reads when an outage begins.
    if (this.#affectsCaches(commit)) this.#owed = Math.max(this.#owed, commit.revision);
    if (commit.revision === this.#applied + 1) this.#apply([commit]);
  }

  /** Tells the listener of every commit from now on, in order. Returns what ends that. */
  listen(listener: (commit: LoggedCommit) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells the listener when the log turns out to be another, so that nothing remembered can be trusted. */
  onReset(listener: () => void): void {
    this.#resetListeners.push(listener);
  }

  /** Tells the listener of each erasure, with the projects that it takes whole, before anyone hears of its commit. */
  onErasure(listener: (projectIds: string[]) => void): void {
    this.#erasureListeners.push(listener);
  }

  /** Waits until what the listeners remember may be used: with every commit known so far, short of an outage. */
  async caughtUp(): Promise<void> {
    await this.freshness.whenFresh();
    try {
      await this.reach(this.#newest);
    } catch (error) {
      if (this.#applied < this.#owed || !isDatabaseUnavailable(error)) throw error;
    }
  }

  /** Waits until the listeners have had a revision that the database has shown, or have been reset. */
  async reach(revision: number): Promise<void> {
    this.#learn(revision);
    const epoch = this.#epoch;
    while (this.#applied < revision && epoch === this.#epoch) {
      const page = await this.#nextPage();
      if (epoch !== this.#epoch) return;
      if (page.length > 0) {
        this.#apply(page);
      } else {
        const head = await readHead(this.#follower);
        if (epoch === this.#epoch) this.#reset(head);
      }
    }
  }

  /** Catches up with the database without being told to, and makes sure that its log is still the same one. */
  async compare(): Promise<void> {
    const [epoch, known, marks] = [this.#epoch, this.#newest, [...this.#marks]];
    const head = await readHead(this.#follower, marks);
    if (epoch !== this.#epoch) return;
    if (head.revision < known || !head.holdsAll) return this.#reset(head);
    this.#marks.splice(0, marks.length - 1);
    await this.reach(head.revision);
  }

  /** Whether the listeners have had this very revision, as far as can be told without the database. */
  hasApplied(revision: number): boolean {
    return this.#first <= revision && revision <= this.#applied;
  }

  /** Applies a revision that a caller names, though its notification may be late or lost. */
  async require(revision: number, patienceMs: number): Promise<void> {
    if (revision > this.#newest) {
      this.advance(await newestRevision(this.#readers));
      if (!(await this.learntOf(revision, AbortSignal.timeout(patienceMs)))) throw unknownRevision(revision);
    }
    await this.reach(revision);
    if (this.hasApplied(revision)) return;
    if (this.#applied < revision || !(await holdsRevision(this.#readers, revision)))
      throw unknownRevision(revision);
  }

  /** Resolves to true once the revision is known, or to false once `signal` aborts. With a pace, in its turn. */
  learntOf(revision: number, signal: AbortSignal, pace?: Pace): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (): void => {
        signal.removeEventListener("abort", check);
        resolve(!signal.aborted);
      };
      const check = (): void => {
        if ((!signal.aborted && this.#newest < revision) || !this.#waiting.delete(check)) return;
        if (pace && !signal.aborted) pace.inTurn(finish);
        else finish();
      };
      this.#waiting.add(check);
      signal.addEventListener("abort", check);
      check();
    });
  }

  #affectsCaches({ changes }: LoggedCommit): boolean {
    return changes.some(({ kind }) => !this.kinds.get(kind).neverCached);
  }

  #learn(revision: number): void {
    if (revision <= this.#newest) return;
    this.#newest = revision;
    for (const check of this.#waiting) check();
  }

  #apply(page: LoggedCommit[]): void {
    const last = page.at(-1);
    if (!last || last.revision <= this.#applied) return;
    for (const commit of page) {
      if (commit.revision <= this.#applied) continue;
      this.#applied = commit.revision;
      if (commit.changes.some(({ kind }) => this.kinds.get(kind).isErasure)) this.#forget(commit);
      this.recent.add(commit);
      for (const listener of this.#listeners) listener(commit);
    }
    if (this.database.isShared) this.#marks.push({ revision: last.revision, at: last.at });
    // A page may end with a commit that nothing has announced yet.
    this.#learn(last.revision);
  }

  #forget({ changes }: LoggedCommit): void {
    this.recent.clear();
    const projectIds = changes.flatMap(({ kind, recordId }) => (kind === "PROJECT" ? recordId : []));
    for (const listener of this.#erasureListeners) listener(projectIds);
  }

  #reset({ revision, marks }: Head): void {
    this.#epoch++;
    this.#first = this.#newest = this.#applied = revision;
    this.#owed = this.#expected = 0;
    this.#marks = marks;
    this.#reading = null;
    this.recent.clear();
    for (const listener of this.#resetListeners) listener();
  }

  /** All who wait for a revision ask for the same page at once, and share one read. */
  #nextPage(): Promise<LoggedCommit[]> {
    if (!this.database.isReachable) return Promise.reject(new DatabaseUnavailable());
    if (this.#reading?.after === this.#applied) return this.#reading.page;
    const page = unbrokenPage(this.#follower, this.#applied).finally(() => {
      if (this.#reading?.page === page) this.#reading = null;
    });
    this.#reading = { after: this.#applied, page };
    return page;
  }
}

/** The next commits after a revision, up to a gap in the numbers. */
export async function unbrokenPage(db: Db, revision: number): Promise<LoggedCommit[]> {
  return (await commitsAfter(db, revision)).filter(
    (commit, index) => commit.revision === revision + 1 + index,
  );
}
