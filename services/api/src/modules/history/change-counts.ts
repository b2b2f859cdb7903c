import { contentHash } from "@reins/prompt/hash";
import DataLoader from "dataloader";
import { LRUCache } from "lru-cache";
import { groupBy } from "../../core/group-by.ts";
import type { Db } from "../../database/database.ts";
import { oncePerSource } from "../../database/reading/reader.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { countByKind, type ChangeCount, type LogSearch } from "../../log/search.ts";
import type { ShownCommit } from "./shown-commit.ts";

/** A commit that a search found has the database count its changes. One that was pushed has them in memory. */
export interface CountableCommit extends ShownCommit {
  countInLog?(total: number): Promise<ChangeCount[]>;
}

/** Counting reads every match, so the counts of a commit with this many are kept. */
const WORTH_KEEPING = 100;

const keptCounts = oncePerSource(() => new LRUCache<string, ChangeCount[]>({ max: 2_000 }));

/** For the commits that one search finds, which share a statement. */
export function kindCounter(
  db: Db,
  search: LogSearch,
): (revision: number, total: number) => Promise<ChangeCount[]> {
  const loader = new DataLoader<number, ChangeCount[]>((revisions) => countByKind(db, search, revisions));
  return async (revision, total) => {
    if (total < WORTH_KEEPING) return loader.load(revision);
    // A commit changes only by losing changes, which gives it another total.
    const key = contentHash({ revision, search, total });
    const counts = keptCounts(db).get(key) ?? (await loader.load(revision));
    keptCounts(db).set(key, counts);
    return counts;
  };
}

/** In the order in which each kind first comes in the commit. */
export async function countsOf(commit: CountableCommit): Promise<ChangeCount[]> {
  const total = await commit.count();
  if (commit.countInLog && total > 1) return commit.countInLog(total);
  return [...groupBy(await commit.slice(0, total), ({ kind }) => kind)].map(([kind, changes]) => {
    const count = (wanted: ChangeHeader["action"]): number =>
      changes.filter(({ action }) => action === wanted).length;
    const [projectKey = null, ...others] = new Set(changes.map((change) => change.projectKey));
    return {
      kind,
      projectKey: others.length === 0 ? projectKey : null,
      created: count("CREATED"),
      updated: count("UPDATED"),
      deleted: count("DELETED"),
    };
  });
}
