import DataLoader from "dataloader";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Db } from "../../store/database.ts";
import type { ChangeHeader, CommitRow, LoggedCommit } from "../../store/log-read.ts";
import { countChanges, searchChanges, type LogSearch, type Slice } from "../../store/log-search.ts";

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

/** For the commits that one search finds, which share their queries. */
export function commitShower(
  db: Db,
  search: LogSearch,
  visible: LogSearch,
): (found: { commit: CommitRow; onlyChange: ChangeHeader | null }) => ShownCommit {
  const slices = new DataLoader<Slice, ChangeHeader[]>((asked) => searchChanges(db, search, asked));
  const counts = new DataLoader<number, number>((revisions) => countChanges(db, search, revisions));
  const visibleCounts = new DataLoader<number, number>((revisions) => countChanges(db, visible, revisions));

  return ({ commit, onlyChange }) => {
    if (onlyChange) return showLoaded({ ...commit, changes: [onlyChange] });
    const { revision, note, changeCount } = commit;
    return {
      ...commit,
      // As in visibleCommit(): it may speak of what the caller can't see.
      note: async () => (note !== null && (await visibleCounts.load(revision)) === changeCount ? note : null),
      slice: (start, limit) => slices.load({ revision, start, limit }),
      count: () => counts.load(revision),
    };
  };
}

/** A cursor counts the changes that the caller sees, so it gives away nothing about the others. */
export function changesPage(commit: ShownCommit, args: PageArgs): Promise<Page<ChangeHeader>> {
  const indexes = new Map<ChangeHeader, number>();
  return readPage<ChangeHeader>(args, {
    sortKey: (change) => String(indexes.get(change)),
    async read(after, limit) {
      const start = after === null ? 0 : numericCursor(after) + 1;
      const page = await commit.slice(start, limit);
      page.forEach((change, offset) => indexes.set(change, start + offset));
      return page;
    },
    count: () => commit.count(),
  });
}
