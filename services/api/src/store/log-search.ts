import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import type { RecordKind } from "../core/records.ts";
import type { Db } from "./database.ts";
import { headerColumns, type ChangeHeader, type CommitRow } from "./log-read.ts";
import { changes, commits, INDEXED_REVISION, LIST_LEFT, PROJECT_OR_GLOBAL } from "./tables.ts";

// A search is a few strands, and a strand is one stretch of one index, in the order of the log. So a page
// reads the end of each strand, however long the log is and however rare the changes that are looked for.

export interface Strand {
  kind: RecordKind;
  /** Null for what is global. Left out, in all of a search's strands, for any project. */
  projectId?: string | null;
}

export interface LogSearch {
  strands: Strand[];
  list?: string | null;
  task?: string | null;
  blueprint?: string | null;
  profile?: string | null;
}

/** One commit's matching changes, from the `start`th on. */
export interface Slice {
  revision: number;
  start: number;
  limit: number;
}

/** Reading so many changes at a time steps over the rest of a large commit. */
const STRIDE = sql.raw("32");

/** The matching changes' `revision` and `position`. `rest` narrows, orders and limits each strand. */
function matching({ strands, list, task, blueprint, profile }: LogSearch, rest: SQL): SQL {
  const filter = and(
    sql`kind = strand_kind`,
    strands.some(({ projectId }) => projectId !== undefined)
      ? sql`${PROJECT_OR_GLOBAL} = strand_project`
      : undefined,
    task == null ? undefined : sql`task_key = ${task}`,
    blueprint == null ? undefined : sql`blueprint_key = ${blueprint}`,
    profile == null ? undefined : sql`profile_key = ${profile}`,
  );
  const places = list == null ? [undefined] : [sql`list_key = ${list}`, sql`${LIST_LEFT} = ${list}`];
  const scans = places.map(
    (place) => sql`(select revision, position from ${changes} where ${and(filter, place)} ${rest})`,
  );
  return sql`
    unnest(
      ${sql.param(strands.map(({ kind }) => kind))}::text[],
      ${sql.param(strands.map(({ projectId }) => projectId ?? ""))}::text[]
    ) as strand(strand_kind, strand_project),
    lateral (${sql.join(scans, sql` union all `)}) as matching`;
}

/** Newest first. A commit of one change, as most are, brings it along. */
export async function searchCommits(
  db: Db,
  search: LogSearch,
  before: number,
  limit: number,
): Promise<{ commit: CommitRow; onlyChange: ChangeHeader | null }[]> {
  const older = sql`and ${INDEXED_REVISION} < found[cardinality(found)] order by ${INDEXED_REVISION} desc limit ${STRIDE}`;
  const revisions = sql`(
    with recursive steps(found, total) as (
      select array[${before}::bigint], -1
      union all
      select array(
        select distinct revision
        from (select revision from ${matching(search, older)} order by revision desc limit ${STRIDE}) as stride
        order by revision desc
      ), total + cardinality(found)
      from steps where cardinality(found) > 0 and total + cardinality(found) < ${limit}
    )
    select unnest(found) from steps where total >= 0
  )`;
  const rows = await db
    .select({ commit: commits, change: headerColumns })
    .from(commits)
    .leftJoin(changes, and(eq(changes.revision, commits.revision), eq(changes.position, 0)))
    .where(sql`${commits.revision} = any(array${revisions})`)
    .orderBy(desc(commits.revision))
    .limit(limit);
  return rows.map(({ commit, change }) => ({ commit, onlyChange: commit.changeCount === 1 ? change : null }));
}

export async function countCommits(db: Db, search: LogSearch): Promise<number> {
  const { rows } = await db.execute<{ count: number }>(
    sql`select count(distinct revision)::int as count from ${matching(search, sql`offset 0`)}`,
  );
  return rows[0]?.count ?? 0;
}

const IN_ASKED_COMMIT = sql`and ${INDEXED_REVISION} = asked.at`;

/** The changes in each slice, in their commit's order. */
export async function searchChanges(
  db: Db,
  search: LogSearch,
  slices: readonly Slice[],
): Promise<ChangeHeader[][]> {
  const asked = slices.map(({ revision, start, limit }, slice) => ({
    slice,
    at: revision,
    skip: start,
    take: limit,
  }));
  const found = sql`(
    select slice, at, place from json_to_recordset(${JSON.stringify(asked)}) as asked(slice int, at bigint, skip bigint, take int),
    lateral (
      select position as place from ${matching(search, sql`${IN_ASKED_COMMIT} order by position limit skip + take`)}
      order by position offset skip limit take
    ) as places
  ) as found`;
  const rows = await db
    .select({ slice: sql<number>`found.slice`, change: headerColumns })
    .from(found)
    .innerJoin(changes, sql`${changes.revision} = found.at and ${changes.position} = found.place`)
    .orderBy(sql`found.place`);
  const pages = slices.map((): ChangeHeader[] => []);
  for (const { slice, change } of rows) pages[slice]?.push(change);
  return pages;
}

/** How many changes match in each of these commits. */
export async function countChanges(
  db: Db,
  search: LogSearch,
  revisions: readonly number[],
): Promise<number[]> {
  const { rows } = await db.execute<{ count: number }>(sql`
    select (select count(*)::int from ${matching(search, sql`${IN_ASKED_COMMIT} offset 0`)}) as count
    from unnest(${sql.param(revisions)}::bigint[]) with ordinality as asked(at, place) order by place`);
  return rows.map(({ count }) => count);
}

/** 0 before the first commit. */
export async function revisionAt(db: Db, time: Date): Promise<number> {
  const [commit] = await db
    .select({ revision: commits.revision })
    .from(commits)
    .where(sql`${commits.at} <= to_timestamp(${time.getTime()}::float8 / 1000)::timestamptz(3)`)
    .orderBy(desc(commits.at), desc(commits.revision))
    .limit(1);
  return commit?.revision ?? 0;
}

/** The id of the last project that had this key. */
export async function formerProjectId(db: Db, key: string): Promise<string | null> {
  const [change] = await db
    .select({ id: changes.recordId })
    .from(changes)
    .where(and(eq(changes.kind, "PROJECT"), eq(changes.projectKey, key)))
    .orderBy(desc(INDEXED_REVISION))
    .limit(1);
  return change?.id ?? null;
}
