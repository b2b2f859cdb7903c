import { contentHash } from "@reins/prompt/hash";
import DataLoader from "dataloader";
import { LRUCache } from "lru-cache";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeHeader, CommitRow, LoggedCommit } from "../../log/read.ts";
import { countChanges, searchChanges, type LogSearch, type Slice } from "../../log/search.ts";
import { oncePerSource } from "../../database/reading/reader.ts";
import type { Tombstones } from "../erasures/tombstones.ts";

/** A commit as one caller sees it. It can hold 100,000 changes, so they are read only as they are asked for. */
export interface ShownCommit extends Omit<CommitRow, "note" | "changeCount"> {
  note(): Promise<string | null>;
  slice(start: number, limit: number): Promise<ChangeHeader[]>;
  count(): Promise<number>;
}

/** For a commit that is in memory, and cut down already. */
export function showLoaded({ note, changes, ...commit }: LoggedCommit): ShownCommit {
  return {
    ...commit,
    note: () => Promise.resolve(note),
    slice: (start, limit) => Promise.resolve(changes.slice(start, start + limit)),
    count: () => Promise.resolve(changes.length),
  };
}

/** An erasure's commit as a follower reads it, with the tombstones behind its own changes. */
export function withTombstones(commit: ShownCommit, tombstones: Tombstones | null): ShownCommit {
  if (!tombstones) return commit;
  const { revision, at, actor, actorId } = commit;
  return {
    ...{ revision, at, actor, actorId },
    note: () => commit.note(),
    count: async () => (await commit.count()) + tombstones.count,
    async slice(start, limit) {
      const [own, count] = await Promise.all([commit.slice(start, limit), commit.count()]);
      return [...own, ...(await tombstones.slice(Math.max(start - count, 0), limit - own.length))];
    },
  };
}

/** For the commits that one search finds, which share their queries. */
export function commitShower(
  db: Db,
  search: LogSearch,
  visible: LogSearch,
  /** Set for a caller who sees all projects, and so may read the note of a commit that an erasure has cut down. */
  everything: LogSearch | null,
): (found: { commit: CommitRow; onlyChange: ChangeHeader | null }) => ShownCommit {
  const slices = new DataLoader<Slice, ChangeHeader[]>((asked) => searchChanges(db, search, asked));
  const [count, countVisible] = [changeCounter(db, search), changeCounter(db, visible)];
  const countLeft = everything && changeCounter(db, everything);

  async function seesAllOf(commit: CommitRow): Promise<boolean> {
    const seen = await countVisible(commit);
    return seen === commit.changeCount || seen === (await countLeft?.(commit));
  }

  return ({ commit, onlyChange }) => {
    if (onlyChange) {
      const hasNote = visible.strands.some(
        ({ projectId }) => projectId === undefined || projectId === onlyChange.projectId,
      );
      return showLoaded({ ...commit, note: hasNote ? commit.note : null, changes: [onlyChange] });
    }
    const { revision, note } = commit;
    return {
      ...commit,
      // As in visibleCommit(): it may speak of what the caller can't see.
      note: async () => (note !== null && (await seesAllOf(commit)) ? note : null),
      slice: (start, limit) => slices.load({ revision, start, limit }),
      count: () => count(commit),
    };
  };
}

const LARGE_COMMIT = 500;

/** Counting reads every match, so a large commit's count is kept for a while. Only erasing and retention change it. */
const largeCounts = oncePerSource(() => new LRUCache<string, number>({ max: 10_000, ttl: 600_000 }));

export function forgetChangeCounts(db: Db): void {
  largeCounts(db).clear();
}

function changeCounter(db: Db, search: LogSearch): (commit: CommitRow) => Promise<number> {
  const loader = new DataLoader<number, number>((revisions) => countChanges(db, search, revisions));
  return async ({ revision, changeCount }) => {
    if (changeCount < LARGE_COMMIT) return loader.load(revision);
    const key = contentHash({ revision, search });
    const kept = largeCounts(db).get(key);
    if (kept !== undefined) return kept;
    const count = await loader.load(revision);
    largeCounts(db).set(key, count);
    return count;
  };
}

/**
 * A cursor counts the changes that the caller sees, so it gives away nothing about the others. It also has their
 * total: where an erasure has taken some since, the next page steps back by as many, and so skips none.
 */
export function changesPage(commit: ShownCommit, args: PageArgs): Promise<Page<ChangeHeader>> {
  const sortKeys = new Map<ChangeHeader, string>();
  return readPage<ChangeHeader>(args, {
    sortKey: (change) => sortKeys.get(change) ?? "",
    async read(after, limit) {
      const [index = -1, total] = after?.split("/").map(numericCursor) ?? [];
      const counted = total === undefined ? undefined : await commit.count();
      const start = Math.max(index + 1 - Math.max((total ?? 0) - (counted ?? 0), 0), 0);
      const page = await commit.slice(start, limit);
      const now = counted ?? (page.length < limit ? start + page.length : await commit.count());
      page.forEach((change, offset) => sortKeys.set(change, `${start + offset}/${now}`));
      return page;
    },
    count: () => commit.count(),
  });
}
