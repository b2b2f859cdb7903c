import type { LoggedCommit } from "./read.ts";

const MOST_COMMITS = 200;
const MOST_CHANGES = 5000;

/** The last commits that were applied, so that subscribers who keep up needn't ask the database. */
export class RecentCommits {
  #commits: LoggedCommit[] = [];
  #changeCount = 0;

  /** Takes the commit after the last. That one is kept however large it is. */
  add(commit: LoggedCommit): void {
    this.#commits.push(commit);
    this.#changeCount += commit.changeCount;
    while (this.#commits.length > (this.#changeCount > MOST_CHANGES ? 1 : MOST_COMMITS)) {
      this.#changeCount -= this.#commits.shift()?.changeCount ?? 0;
    }
  }

  has(revision: number): boolean {
    return this.#commits[this.#indexOf(revision)] !== undefined;
  }

  /** Null unless it has the very next commit. */
  after(revision: number): LoggedCommit[] | null {
    return this.has(revision + 1) ? this.#commits.slice(this.#indexOf(revision + 1)) : null;
  }

  clear(): void {
    this.#commits = [];
    this.#changeCount = 0;
  }

  #indexOf(revision: number): number {
    return revision - (this.#commits[0]?.revision ?? Infinity);
  }
}
