import { getTableName, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { groupBy } from "../core/group-by.ts";
import { asSent, isAnyOf, sentRows } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import { COMMIT_CHANNEL, THIS_SERVER } from "../database/postgres/listener.ts";
import { preparedByShape, type Statement } from "../database/prepared.ts";
import type { WrittenChanges } from "./commit.ts";
import { entryOf } from "./entry.ts";
import type { Kinds } from "./kinds.ts";
import type { Tally } from "./meter.ts";
import { headerColumns, type ChangeHeader, type CommitRow, type LoggedCommit } from "./read.ts";
import { changes as changesTable, commits, counter, texts } from "./table.ts";

/** A write, and who made it. */
export type NewCommit = Pick<CommitRow, "actor" | "actorId" | "note"> & { written: WrittenChanges };

/** Rows for a table. Content is stored under its hash, so it may be there already. */
interface Insert {
  table: PgTable;
  rows: object[];
  isContent: boolean;
}

type Logged = (ChangeHeader & { at: Date; tallied?: unknown })[];

function buildAppend(db: Db, kinds: Kinds, inserts: Insert[], tally?: Tally): Statement<Logged> {
  const inserted = inserts.map(({ table, isContent }) => {
    const name = getTableName(table);
    const insert = db.insert(table).select(sql`select * from ${sentRows(table, name)}`);
    return db.$with(`new_${name}`).as(isContent ? insert.onConflictDoNothing() : insert);
  });
  const loggedCommits = db.$with("logged_commits").as(
    db
      .insert(commits)
      .select(
        sql`select revision, clock_timestamp(), actor, "actorId", note, "changeCount" from ${sentRows(commits, "commits")}`,
      )
      .returning({
        revision: commits.revision,
        at: commits.at,
        notified: sql`pg_notify(${COMMIT_CHANNEL}, ${THIS_SERVER})`.as("notified"),
      }),
  );
  const revision = sql`${sql.placeholder("revision")}::bigint`;
  const counted = db.$with("counted").as(db.update(counter).set({ revision }));
  const scoped = sql`
    select revision, position, kind, "recordId", "projectId",
      coalesce("projectKey", (select key from ${kinds.get("PROJECT").table} where id = "projectId")),
      coalesce("listKey", (select list_key from ${kinds.get("TASK").table} where project_id = "projectId" and key = "taskKey")),
      "taskKey", "blueprintKey", "profileKey", "snippetKey",
      before, after, "beforePieces", "afterPieces", "beforeSealed", "afterSealed", scopes
    from ${sentRows(changesTable, "changes")}`;
  const tallied = tally ? [db.$with("tallied", {}).as(tally.statement())] : [];
  return db
    .with(...inserted, loggedCommits, counted, ...tallied)
    .insert(changesTable)
    .select(scoped)
    .returning({
      ...headerColumns,
      at: sql`(select at from logged_commits where logged_commits.revision = changes.revision)`.mapWith(
        commits.at,
      ),
      ...(tally && { tallied: sql`case when position = 0 then (select json_agg(tallied) from tallied) end` }),
    });
}

const append = preparedByShape<Logged>();
const remove = preparedByShape<unknown>();

/**
 * Stores writes that change different records, with consecutive revisions. Old rows go first, and foreign keys wait
 * for the end, so the changes' order is free. Then one round trip inserts the new rows, logs the commits, moves the
 * counter and wakes the other replicas. Only a write that is alone may have a tally.
 */
export async function appendToLog(tx: Db, kinds: Kinds, writes: NewCommit[]): Promise<LoggedCommit[]> {
  const all = writes.map(({ written }) => written);
  const entries = all.map((written) => entryOf(kinds, written));
  const inserts = contentOf(all);
  const newTexts = entries.flatMap((entry) => entry.texts);
  if (newTexts.length > 0) inserts.push({ table: texts, rows: newTexts, isContent: true });
  const byKind = groupBy(
    all.flatMap(({ changes }) => changes),
    (change) => change.kind,
  );
  for (const { name, table } of kinds.all) {
    const own = byKind.get(name);
    if (!own) continue;
    const ids = own.flatMap(({ before }) => before?.id ?? []);
    const rows = own.flatMap(({ after, batch }): object[] => batch?.records ?? (after ? [after] : []));
    const build = (db: Db): Statement<unknown> =>
      db.delete(table).where(isAnyOf(table.id, sql.placeholder("ids")));
    if (ids.length > 0) await remove(tx, name, build, { ids });
    if (rows.length > 0) inserts.push({ table, rows, isContent: false });
  }

  const rows = writes.map(({ written: { revision, changes }, actor, actorId, note }) => ({
    revision,
    actor,
    actorId,
    note,
    changeCount: changes.length,
  }));
  const tally = all[0]?.tally;
  const sent = Object.fromEntries(inserts.map(({ table, rows }) => [getTableName(table), asSent(rows)]));
  const values = {
    ...sent,
    ...tally?.values,
    revision: rows.at(-1)?.revision,
    commits: asSent(rows),
    changes: asSent(entries.flatMap((entry) => entry.rows)),
  };
  const shape = `${Object.keys(sent).join()} ${tally !== undefined}`;
  const logged = await append(tx, shape, (db) => buildAppend(db, kinds, inserts, tally), values);
  tally?.check(logged.flatMap(({ tallied }) => tallied ?? []));
  const headers = groupBy(logged, ({ revision }) => revision);
  return rows.map((commit) => {
    const changes = headers.get(commit.revision) ?? [];
    if (!changes[0]) throw new Error("A commit must change something.");
    return { ...commit, at: changes[0].at, changes };
  });
}

function contentOf(writes: WrittenChanges[]): Insert[] {
  const byTable = groupBy(
    writes.flatMap(({ content }) => [...content]),
    ([table]) => table,
  );
  return [...byTable].map(([table, own]) => ({
    table,
    rows: own.flatMap(([, rows]) => rows),
    isContent: true,
  }));
}
