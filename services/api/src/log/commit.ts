import { LoadBudget } from "../core/load-budget.ts";
import { ChangeSet } from "./change-set.ts";
import type { Db } from "../database/database.ts";
import { appendToLog, type Author, type Insert } from "./append.ts";
import { newestRevision, type LoggedCommit } from "./read.ts";
import { Reader } from "../database/reading/reader.ts";
import { RECORD_TABLES } from "../store/record-tables.ts";
import type { Store } from "./store.ts";
import { deleteRows } from "../database/table-statements.ts";
import { inWriteTransaction } from "../database/write-transaction.ts";

/** Reads what it needs through `tx`, and puts what it wants done in `changes`. Throws to refuse. */
export type Plan<Result> = (tx: Db, changes: ChangeSet) => Promise<Result>;

export interface Committed<Result> {
  result: Result;
  /** Of the new commit, or the newest revision when nothing changed. */
  revision: number;
  changeSet: ChangeSet;
}

/** The one way to write: all or nothing, with one revision and a log row for each record. */
export async function commit<Result>(
  store: Store,
  author: Author,
  plan: Plan<Result>,
): Promise<Committed<Result>> {
  const budget = new LoadBudget();
  let applied: ChangeSet | undefined;
  // Locked before the plan reads, so no rule sees stale rows and revision order is commit order.
  const { logged, ...committed } = await inWriteTransaction(
    store.database.writers,
    budget,
    async (tx, newest) => {
      const changeSet = new ChangeSet(newest + 1);
      const result = await plan(tx, changeSet).catch((error: unknown) => {
        budget.check();
        // Ends any read that it has left under way.
        budget.refuse();
        throw error;
      });
      // What follows reads back only a short row for each change, and mustn't be refused.
      budget.release();
      budget.check();
      if (changeSet.changes.length === 0) return { result, revision: newest, changeSet, logged: null };

      const logged = await save(tx, changeSet, author);
      applied = changeSet;
      return { result, revision: changeSet.revision, changeSet, logged };
    },
  ).catch((error: unknown) => {
    if (applied) store.definitions.forget(applied);
    throw error;
  });
  if (logged) store.feed.accept(logged);
  store.feed.advance(committed.revision);
  return committed;
}

/** A dry run: the same plan on one snapshot, without the lock, and with nothing stored. */
export function rehearse<Result>(store: Store, plan: Plan<Result>): Promise<Committed<Result>> {
  return new Reader(store.database.readers).inSnapshot(async (tx) => {
    const revision = await newestRevision(tx);
    const changeSet = new ChangeSet(revision + 1, true);
    return { result: await plan(tx, changeSet), revision, changeSet };
  });
}

/** Old rows go before new ones come, and foreign keys wait for the end, so the changes' order is free. */
async function save(tx: Db, changeSet: ChangeSet, author: Author): Promise<LoggedCommit> {
  const inserts = [...changeSet.content].map(([table, rows]): Insert => ({ table, rows, isContent: true }));
  for (const [kind, table] of Object.entries(RECORD_TABLES)) {
    const changes = changeSet.changes.filter((change) => change.kind === kind);
    const oldIds = changes.flatMap(({ before }) => (before ? [before.id] : []));
    const rows = changes.flatMap(({ after }): object[] => (after ? [after] : []));
    await deleteRows(tx, table, oldIds);
    if (rows.length > 0) inserts.push({ table, rows, isContent: false });
  }
  return appendToLog(tx, changeSet, inserts, author);
}
