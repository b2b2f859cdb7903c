import { getTableName, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { groupBy } from "../core/group-by.ts";
import { idInProject } from "../core/ids.ts";
import type { AnyRecord } from "../core/records.ts";
import { asSent, isAnyOf, sentRows } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import { COMMIT_CHANNEL, THIS_SERVER } from "../database/postgres/listener.ts";
import { preparedByShape, type Statement } from "../database/prepared.ts";
import type { WrittenChanges } from "./commit.ts";
import { recordOf, type Change } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import { headerColumns, type ChangeHeader, type LoggedCommit } from "./read.ts";
import { changes as changesTable, commits, counter } from "./table.ts";

interface Author {
  actor: string;
  note: string | null;
}

/** Rows for a table. Content is stored under its hash, so it may be there already. */
interface Insert {
  table: PgTable;
  rows: object[];
  isContent: boolean;
}

type Logged = (ChangeHeader & { at: Date })[];

function buildAppend(db: Db, kinds: Kinds, inserts: Insert[]): Statement<Logged> {
  const inserted = inserts.map(({ table, isContent }) => {
    const name = getTableName(table);
    const insert = db.insert(table).select(sql`select * from ${sentRows(table, name)}`);
    return db.$with(`new_${name}`).as(isContent ? insert.onConflictDoNothing() : insert);
  });
  const revision = sql`${sql.placeholder("revision")}::bigint`;
  const loggedCommit = db.$with("logged_commit").as(
    db
      .insert(commits)
      .values({
        revision,
        at: sql`clock_timestamp()`,
        actor: sql.placeholder("actor"),
        note: sql.placeholder("note"),
        changeCount: sql.placeholder("changeCount"),
      })
      .returning({
        at: commits.at,
        notified: sql`pg_notify(${COMMIT_CHANNEL}, ${THIS_SERVER})`.as("notified"),
      }),
  );
  const counted = db.$with("counted").as(db.update(counter).set({ revision }));
  const scoped = sql`
    select ${revision}, position, kind, "recordId", "projectId",
      coalesce("projectKey", (select key from ${kinds.get("PROJECT").table} where id = "projectId")),
      coalesce("listKey", (select list_key from ${kinds.get("TASK").table} where project_id = "projectId" and key = "taskKey")),
      "taskKey", "blueprintKey", "profileKey", before, after
    from ${sentRows(changesTable, "changes")}`;
  return db
    .with(...inserted, loggedCommit, counted)
    .insert(changesTable)
    .select(scoped)
    .returning({ ...headerColumns, at: sql`(select at from logged_commit)`.mapWith(commits.at) });
}

const append = preparedByShape<Logged>();
const remove = preparedByShape<unknown>();

/**
 * Stores a write. Old rows go first, and foreign keys wait for the end, so the changes' order is free. Then one
 * round trip inserts the new rows, logs the commit, moves the counter and wakes the other replicas.
 */
export async function appendToLog(
  tx: Db,
  kinds: Kinds,
  { revision, changes, content }: WrittenChanges,
  author: Author,
): Promise<LoggedCommit> {
  const inserts = [...content].map(([table, rows]): Insert => ({ table, rows, isContent: true }));
  const byKind = groupBy(changes, (change) => change.kind);
  for (const { name, table } of kinds.all) {
    const own = byKind.get(name);
    if (!own) continue;
    const ids = own.flatMap(({ before }) => before?.id ?? []);
    const rows = own.flatMap(({ after }): object[] => (after ? [after] : []));
    const build = (db: Db): Statement<unknown> =>
      db.delete(table).where(isAnyOf(table.id, sql.placeholder("ids")));
    if (ids.length > 0) await remove(tx, name, build, { ids });
    if (rows.length > 0) inserts.push({ table, rows, isContent: false });
  }

  const commit = { revision, ...author, changeCount: changes.length };
  const sent = Object.fromEntries(inserts.map(({ table, rows }) => [getTableName(table), asSent(rows)]));
  const values = { ...commit, ...sent, changes: asSent(logRows(kinds, changes)) };
  const logged = await append(tx, Object.keys(sent).join(), (db) => buildAppend(db, kinds, inserts), values);
  if (!logged[0]) throw new Error("A commit must change something.");
  return { ...commit, at: logged[0].at, changes: logged };
}

/**
 * A record doesn't hold its project's key, nor a task's override its task's list. The insert looks those up,
 * which finds nothing when this very commit writes them, so the commit's own records are asked first.
 */
function logRows(kinds: Kinds, changes: Change[]): object[] {
  const rows = changes.map((change, position) => {
    const { kind, before, after } = change;
    const record = recordOf<AnyRecord>(change);
    return Object.assign(kinds.scopeOf(kind, record), { kind, before, after, position, recordId: record.id });
  });
  const owners = new Map(
    rows.filter(({ kind }) => kind === "PROJECT" || kind === "TASK").map((row) => [row.recordId, row]),
  );
  for (const row of rows) {
    if (!row.projectId) continue;
    row.projectKey ??= owners.get(row.projectId)?.projectKey ?? null;
    if (row.taskKey) row.listKey ??= owners.get(idInProject(row.projectId, row.taskKey))?.listKey ?? null;
  }
  return rows;
}
