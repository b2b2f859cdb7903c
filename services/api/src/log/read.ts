import { and, asc, between, desc, eq, getTableColumns, gt, inArray, sql } from "drizzle-orm";
import type { Keyring } from "../core/keyring.ts";
import type { RecordKind, Records } from "../core/records.ts";
import { isAnyOf } from "../database/bulk.ts";
import type { ReadDb } from "../database/database.ts";
import { DatabaseUnavailable } from "../database/failures.ts";
import { prepared } from "../database/prepared.ts";
import { batched } from "../database/reading/batched.ts";
import type { Content } from "./definitions.ts";
import { CHANGE_IS_NOT_ERASED } from "./erasing.ts";
import type { Change } from "./kind.ts";
import type { RecordReader } from "./record-reader.ts";
import { changes, commits, counter, type MemberScope } from "./table.ts";
import { readChange, readRecord, WHOLE_CHANGE, wholeRecord, type WholeRecord } from "./whole-record.ts";

export type ChangeAction = "CREATED" | "UPDATED" | "DELETED";

type RecordColumn = `${"before" | "after"}${"" | "Pieces" | "Sealed"}`;

/** A logged change without its two records, which can be large. */
export type ChangeHeader = Omit<typeof changes.$inferSelect, RecordColumn> & {
  action: ChangeAction;
  /** The list that a task was in before this change. */
  formerListKey: string | null;
  /** Before and after, for a change that isn't read from the log. */
  records?: Change;
  /** For a record that an erasure took: its `Change.key`, in place of its id. */
  erasedKey?: string;
  /** For a proposed change: the definitions that only its proposal has. */
  proposed?: Content;
};

export type CommitRow = typeof commits.$inferSelect;

export type LoggedCommit = CommitRow & { changes: ChangeHeader[] };

const PAGE_COMMITS = 200;
const PAGE_CHANGES = 5000;

const { before, after, beforePieces, afterPieces, beforeSealed, afterSealed, ...scopeColumns } =
  getTableColumns(changes);
export const headerColumns = {
  ...scopeColumns,
  action: sql<ChangeAction>`
    case when ${changes.before} is null then 'CREATED' when ${changes.after} is null then 'DELETED' else 'UPDATED' end`,
  formerListKey: sql<
    string | null
  >`case when ${changes.kind} = 'TASK' then ${changes.before} ->> 'listKey' end`,
};

export async function newestRevision(db: ReadDb): Promise<number> {
  const [row] = await db.select({ revision: counter.revision }).from(counter);
  // A snapshot from before a restore finds the new tables empty.
  if (!row) throw new DatabaseUnavailable();
  return row.revision;
}

const commitPage = prepared((db) =>
  db
    .select()
    .from(commits)
    .where(gt(commits.revision, sql.placeholder("revision")))
    .orderBy(asc(commits.revision))
    .limit(PAGE_COMMITS),
);

const headersBetween = prepared((db) =>
  db
    .select(headerColumns)
    .from(changes)
    .where(
      and(between(changes.revision, sql.placeholder("first"), sql.placeholder("last")), CHANGE_IS_NOT_ERASED),
    )
    .orderBy(asc(changes.revision), asc(changes.position)),
);

/** The next commits in order: a bounded page of them, and always whole. */
export async function commitsAfter(db: ReadDb, revision: number): Promise<LoggedCommit[]> {
  const next = await commitPage(db, { revision });

  const page = new Map<number, LoggedCommit>();
  let last = revision;
  let changeCount = 0;
  for (const commit of next) {
    page.set(commit.revision, { ...commit, changes: [] });
    last = commit.revision;
    changeCount += commit.changeCount;
    if (changeCount >= PAGE_CHANGES) break;
  }

  const headers = await headersBetween(db, { first: revision + 1, last });
  for (const header of headers) page.get(header.revision)?.changes.push(header);
  return [...page.values()];
}

export const findCommit = batched(
  (db, revisions: number[]) => db.select().from(commits).where(isAnyOf(commits.revision, revisions)),
  (commit) => commit.revision,
);

/** Each key is the JSON of a kind, an id and a revision. */
const findRecordAt = batched(
  async (db, keys: string[]) => {
    const { rows } = await db.execute<{ key: string; after: WholeRecord }>(sql`
      select key, after from unnest(${sql.param(keys)}::text[]) key, lateral (
        select ${wholeRecord("after")} as after from ${changes}
        where kind = key::json ->> 0 and record_id = (key::json ->> 1) collate "C"
          and revision <= (key::json ->> 2)::bigint and ${CHANGE_IS_NOT_ERASED}
        order by revision desc limit 1) last`);
    return rows;
  },
  (row) => row.key,
);

/** A record as it stood at a revision, or null where it didn't exist. Lookups in the same tick share one statement. */
export async function recordAt<Name extends RecordKind>(
  { db, kinds }: RecordReader,
  kind: Name,
  id: string,
  revision: number,
): Promise<Records[Name] | null> {
  const found = await findRecordAt(db, JSON.stringify([kind, id, revision]));
  return kinds.upgrade(kind, readRecord(found?.after));
}

/** Every change of one commit, with its records as they were written. Throws if a key for that is missing. */
export async function changesOf(
  { db, kinds }: RecordReader,
  revision: number,
  keyring: Keyring,
): Promise<Change[]> {
  const rows = await db
    .select(WHOLE_CHANGE)
    .from(changes)
    .where(and(eq(changes.revision, revision), CHANGE_IS_NOT_ERASED))
    .orderBy(asc(changes.position));
  return rows.map((row) => readChange(kinds, row, (secret) => keyring.open(secret)));
}

/** The first change to each record of these kinds after a revision. Its `before` is the record at that revision. */
export async function firstChangesSince(
  { db, kinds }: RecordReader,
  names: RecordKind[],
  revision: number,
): Promise<Change[]> {
  const { kind, recordId } = changes;
  const first = db
    .selectDistinctOn([kind, recordId], { revision: changes.revision, position: changes.position })
    .from(changes)
    .where(and(gt(changes.revision, revision), inArray(kind, names), CHANGE_IS_NOT_ERASED))
    .orderBy(kind, recordId, asc(changes.revision));
  const rows = await db
    .select(WHOLE_CHANGE)
    .from(changes)
    .where(sql`(${changes.revision}, ${changes.position}) in ${first}`)
    .orderBy(kind, recordId);
  return rows.map((row) => readChange(kinds, row));
}

const findChangeAt = batched(
  (db, addresses: string[]) => {
    const asked = sql`select (it ->> 0)::bigint, (it ->> 1)::int from json_array_elements(${`[${addresses.join()}]`}) it`;
    return db
      .select({ ...WHOLE_CHANGE, revision: changes.revision, position: changes.position })
      .from(changes)
      .where(sql`(${changes.revision}, ${changes.position}) in (${asked}) and ${CHANGE_IS_NOT_ERASED}`);
  },
  (change) => JSON.stringify([change.revision, change.position]),
);

/** A logged change with its two records. */
export async function changeAt(
  { db, kinds }: RecordReader,
  { kind, revision, position }: ChangeHeader,
): Promise<Change> {
  const logged = await findChangeAt(db, JSON.stringify([revision, position]));
  return readChange(kinds, logged ?? { kind, before: null, after: null });
}

/** The revision that was in force at a time, which is 0 before the first commit. */
export async function revisionAt(db: ReadDb, time: Date): Promise<number> {
  const [commit] = await db
    .select({ revision: commits.revision })
    .from(commits)
    .where(sql`${commits.at} <= to_timestamp(${time.getTime()}::float8 / 1000)::timestamptz(3)`)
    .orderBy(desc(commits.at), desc(commits.revision))
    .limit(1);
  return commit?.revision ?? 0;
}

/** For each of these keys that a project has had, the id of the last such project. */
export async function formerProjectIds(db: ReadDb, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const found = await db
    .selectDistinctOn([changes.projectKey], { key: changes.projectKey, id: changes.recordId })
    .from(changes)
    .where(and(eq(changes.kind, "PROJECT"), isAnyOf(changes.projectKey, keys)))
    .orderBy(desc(changes.projectKey), desc(changes.revision));
  return new Map(found.map(({ key, id }) => [key ?? "", id]));
}

/** The id of the last project that had this key. */
export async function formerProjectId(db: ReadDb, key: string): Promise<string | null> {
  return (await formerProjectIds(db, [key])).get(key) ?? null;
}

/** The ids of all the projects that have had this key, oldest first. */
export async function projectIdsWithKey(db: ReadDb, key: string): Promise<string[]> {
  const found = await db
    .select({ id: changes.recordId })
    .from(changes)
    .where(and(sql`${changes.kind} = 'PROJECT'`, eq(changes.projectKey, key)))
    .groupBy(changes.recordId)
    .orderBy(sql`max(${changes.revision})`, sql`max(${changes.position})`);
  return found.map(({ id }) => id);
}

/** The places of the records that a change stands for, which is mostly one. */
export function scopesOf(change: ChangeHeader): MemberScope[] {
  return change.scopes ?? [change];
}
