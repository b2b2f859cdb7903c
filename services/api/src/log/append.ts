import { getTableName, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { idInProject } from "../core/ids.ts";
import type { RecordKind, Records } from "../core/records.ts";
import { asSent, sentRows } from "../database/bulk.ts";
import { prepared, type Db, type Statement } from "../database/database.ts";
import { COMMIT_CHANNEL, THIS_SERVER } from "../database/postgres/listener.ts";
import { projects, tasks } from "../modules/scopes/table.ts";
import type { Change, ChangeSet } from "./change-set.ts";
import { headerColumns, type ChangeHeader, type LoggedCommit } from "./read.ts";
import { changes as changesTable, commits, counter } from "./table.ts";

export interface Author {
  actor: string;
  note: string | null;
}

type Subject = { [Kind in RecordKind]: { kind: Kind; record: Records[Kind] } }[RecordKind];

type Place = Partial<
  Record<"projectId" | "projectKey" | "listKey" | "taskKey" | "blueprintKey" | "profileKey", string | null>
>;

/** Rows for a table. Content is stored under its hash, so it may be there already. */
export interface Insert {
  table: PgTable;
  rows: object[];
  isContent: boolean;
}

type Logged = (ChangeHeader & { at: Date })[];

function buildAppend(db: Db, inserts: Omit<Insert, "rows">[]): Statement<Logged> {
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
  const placed = sql`
    select ${revision}, position, kind, "recordId", "projectId",
      coalesce("projectKey", (select key from ${projects} where id = "projectId")),
      coalesce("listKey", (select list_key from ${tasks} where project_id = "projectId" and key = "taskKey")),
      "taskKey", "blueprintKey", "profileKey", before, after
    from ${sentRows(changesTable, "changes")}`;
  return db
    .with(...inserted, loggedCommit, counted)
    .insert(changesTable)
    .select(placed)
    .returning({ ...headerColumns, at: sql`(select at from logged_commit)`.mapWith(commits.at) });
}

type Append = (db: Db, values: Record<string, unknown>) => Promise<Logged>;

const appends = new Map<string, Append>();

/** Built once for each set of tables. */
function appendFor(inserts: Insert[]): Append {
  const tables = inserts.map(({ table, isContent }) => ({ table, isContent }));
  const key = tables.map(({ table }) => getTableName(table)).join();
  const append = appends.get(key) ?? prepared((db) => buildAppend(db, tables));
  appends.set(key, append);
  return append;
}

/** In one round trip, inserts a commit's new rows, logs it, moves the counter, and wakes the other replicas. */
export async function appendToLog(
  tx: Db,
  { revision, changes }: ChangeSet,
  inserts: Insert[],
  author: Author,
): Promise<LoggedCommit> {
  const commit = { revision, ...author, changeCount: changes.length };
  const sent = Object.fromEntries(inserts.map(({ table, rows }) => [getTableName(table), asSent(rows)]));
  const logged = await appendFor(inserts)(tx, { ...commit, ...sent, changes: asSent(logRows(changes)) });
  if (!logged[0]) throw new Error("A commit must change something.");
  return { ...commit, at: logged[0].at, changes: logged };
}

/**
 * A record doesn't hold its project's key, nor a task's override its task's list. The insert looks those up,
 * which finds nothing when this very commit writes them, so the commit's own records are asked first.
 */
function logRows(changes: Change[]): object[] {
  const rows = changes.map((change, position) => {
    const recordId = (change.after ?? change.before)?.id;
    return { ...change, ...placeOf(change), position, recordId };
  });
  const owners = new Map(
    rows.filter(({ kind }) => kind === "PROJECT" || kind === "TASK").map((row) => [row.recordId, row]),
  );
  for (const row of rows) {
    if (!row.projectId) continue;
    row.projectKey ??= owners.get(row.projectId)?.projectKey;
    if (row.taskKey) row.listKey ??= owners.get(idInProject(row.projectId, row.taskKey))?.listKey;
  }
  return rows;
}

export function placeOf(change: Change): Place {
  const { kind, record } = { kind: change.kind, record: change.after ?? change.before } as Subject;
  switch (kind) {
    case "BLUEPRINT":
      return { blueprintKey: record.id };
    case "PROFILE":
      return { projectId: record.projectId, blueprintKey: record.blueprintKey, profileKey: record.key };
    case "PROJECT":
      return { projectId: record.id, projectKey: record.key };
    case "LIST":
      return { projectId: record.projectId, listKey: record.key };
    case "TASK":
      return { projectId: record.projectId, listKey: record.listKey, taskKey: record.key };
    case "OVERRIDE":
      return { projectId: record.projectId, listKey: record.listKey, taskKey: record.taskKey };
    case "RUN": {
      const { projectId, projectKey, listKey, taskKey, blueprintKey } = record;
      // A task may have moved since its run started. Its subscribers are those of the list that it is in now.
      return { projectId, projectKey, listKey: taskKey === null ? listKey : null, taskKey, blueprintKey };
    }
    case "MODEL_REPLACEMENT":
      return {};
    case "TOKEN":
      return {};
    case "AGENT_TOGGLE":
      return { projectId: record.projectId, blueprintKey: record.blueprintKey };
  }
}
