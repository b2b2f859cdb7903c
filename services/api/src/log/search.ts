import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import type { Db, ReadDb } from "../database/database.ts";
import { headerColumns, type ChangeHeader, type CommitRow } from "./read.ts";
import { matching, type Order, type StrandSearch } from "./strands.ts";
import { changes, commits } from "./table.ts";
import { hasWords, KEYS, revisionsWith, saidIn, type Words } from "./words.ts";

export interface LogSearch extends StrandSearch {
  words?: Words;
}

/** One commit's matching changes, from the `start`th on. */
export interface Slice {
  revision: number;
  start: number;
  limit: number;
}

export type ChangeCount = Pick<ChangeHeader, "kind" | "projectKey"> &
  Record<"created" | "updated" | "deleted", number>;

/** Reading so many changes at a time steps over the rest of a large commit. */
const STRIDE = sql.raw("32");

/** At least `limit` revisions with a matching change, if there are so many, as an SQL array. */
async function revisionsBefore(db: Db, search: LogSearch, before: number, limit: number): Promise<SQL> {
  if (search.words) {
    let found: number[] = [];
    for await (const revisions of revisionsWith(db, search, search.words, before)) {
      found = found.concat(revisions);
      if (found.length >= limit) break;
    }
    return sql`${sql.param(found.slice(0, limit))}::bigint[]`;
  }
  const older = (order: Order): SQL =>
    sql`and ${order()} < ${order(sql`found[cardinality(found)]`)} order by ${order()} desc limit ${STRIDE}`;
  return sql`array(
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
}

/** Newest first. A commit of one change, as most are, brings it along. */
export async function searchCommits(
  db: Db,
  search: LogSearch,
  before: number,
  limit: number,
): Promise<{ commit: CommitRow; onlyChange: ChangeHeader | null }[]> {
  const revisions = await revisionsBefore(db, search, before, limit);
  const rows = await db
    .select({ commit: commits, change: headerColumns })
    .from(commits)
    .leftJoin(changes, and(eq(changes.revision, commits.revision), eq(changes.position, 0)))
    .where(sql`${commits.revision} = any(${revisions})`)
    .orderBy(desc(commits.revision))
    .limit(limit);
  return rows.map(({ commit, change }) => ({ commit, onlyChange: commit.changeCount === 1 ? change : null }));
}

/** The oldest revision with a matching change. It takes no `words`. */
export async function firstRevision(db: ReadDb, search: StrandSearch): Promise<number | null> {
  const { rows } = await db.execute<{ found: number | null }>(sql`
    select to_json(min(revision)) as found from ${matching(search, (order) => sql`order by ${order()} limit 1`)}`);
  return rows[0]?.found ?? null;
}

export async function countCommits(db: Db, search: LogSearch): Promise<number> {
  if (search.words) {
    let count = 0;
    for await (const revisions of revisionsWith(db, search, search.words, Number.MAX_SAFE_INTEGER))
      count += revisions.length;
    return count;
  }
  const { rows } = await db.execute<{ count: number }>(
    sql`select count(distinct revision)::int as count from ${matching(search, () => sql`offset 0`)}`,
  );
  return rows[0]?.count ?? 0;
}

/** The matching changes of the commit `asked.at`. */
function inAskedCommit(search: LogSearch, rest: SQL, columns?: SQL): SQL {
  const { words } = search;
  const narrowed = words ? sql`and ${hasWords(words, KEYS)} ${rest}` : rest;
  const found = matching(
    search,
    (order) => sql`and ${order()} = ${order(sql`asked.at`)} ${narrowed}`,
    columns,
  );
  return words ? sql`${saidIn(sql`asked.at`, words)}, ${found}` : found;
}

/** The changes in each slice, in their commit's order. */
export async function searchChanges(
  db: Db,
  search: LogSearch,
  slices: readonly Slice[],
): Promise<ChangeHeader[][]> {
  // Arrays, whose length the planner sees. It takes JSON for 100 rows, and then compiles for longer than it reads.
  const column = (name: keyof Slice): SQL => sql`${sql.param(slices.map((it) => it[name]))}::bigint[]`;
  const found = sql`(
    select number::int - 1 as slice, at, place
    from unnest(${column("revision")}, ${column("start")}, ${column("limit")}) with ordinality as asked(at, skip, take, number),
    lateral (
      select position as place from ${inAskedCommit(search, sql`order by position limit skip + take`)}
      order by position offset skip limit take
    ) as places
    offset 0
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
    select (select count(*)::int from ${inAskedCommit(search, sql`offset 0`)}) as count
    from unnest(${sql.param(revisions)}::bigint[]) with ordinality as asked(at, place) order by place`);
  return rows.map(({ count }) => count);
}

/** As `countChanges`, for each kind, in the order in which the kinds first come in their commit. */
export async function countByKind(
  db: Db,
  search: LogSearch,
  revisions: readonly number[],
): Promise<ChangeCount[][]> {
  const columns = sql`position, changes.kind, project_key, ${headerColumns.action} as action`;
  const { rows } = await db.execute<{ counts: ChangeCount[] | null }>(sql`
    select (
      select json_agg(counted) from (
        select kind,
          case when min(coalesce(project_key, '')) = max(project_key) then max(project_key) end as "projectKey",
          count(*) filter (where action = 'CREATED') as created,
          count(*) filter (where action = 'UPDATED') as updated,
          count(*) filter (where action = 'DELETED') as deleted
        from ${inAskedCommit(search, sql`offset 0`, columns)} group by kind order by min(position)
      ) as counted
    ) as counts
    from unnest(${sql.param(revisions)}::bigint[]) with ordinality as asked(at, place) order by place`);
  return rows.map(({ counts }) => counts ?? []);
}
