import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import type { RecordKind } from "../core/records.ts";
import type { Db } from "../database/database.ts";
import { headerColumns, type ChangeHeader, type CommitRow } from "./read.ts";
import { changes, commits, indexed, LIST_LEFT, PROJECT_OR_GLOBAL, type SearchIndex } from "./table.ts";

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

/** The narrowest index for each stretch to read, and what picks the stretch beyond the strand. */
function stretchesOf(
  { list, task, blueprint, profile }: LogSearch,
  byProject: boolean,
): [SearchIndex, SQL?][] {
  if (list != null) {
    return [
      [task == null ? "list" : "task", sql`list_key = ${list}`],
      ["list_left", sql`${LIST_LEFT} = ${list}`],
    ];
  }
  if (task != null) return [["task"]];
  if (blueprint != null) return [[byProject ? "blueprint_in_project" : "blueprint"]];
  return [[byProject ? "project" : profile == null ? "kind" : "profile"]];
}

/** The matching changes' `revision` and `position`. `rest` narrows, orders and limits each strand. */
function matching(search: LogSearch, rest: (index: SearchIndex) => SQL): SQL {
  const { strands, task, blueprint, profile } = search;
  const byProject = strands.some(({ projectId }) => projectId !== undefined);
  const filter = and(
    sql`kind = strand_kind`,
    byProject ? sql`${PROJECT_OR_GLOBAL} = strand_project` : undefined,
    task == null ? undefined : sql`task_key = ${task}`,
    blueprint == null ? undefined : sql`blueprint_key = ${blueprint}`,
    profile == null ? undefined : sql`profile_key = ${profile}`,
  );
  const scans = stretchesOf(search, byProject).map(
    ([index, stretch]) =>
      sql`(select revision, position from ${changes} where ${and(filter, stretch)} ${rest(index)})`,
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
  const older = (index: SearchIndex): SQL =>
    sql`and ${indexed(index)} < ${indexed(index, sql`found[cardinality(found)]`)} order by ${indexed(index)} desc limit ${STRIDE}`;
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
    sql`select count(distinct revision)::int as count from ${matching(search, () => sql`offset 0`)}`,
  );
  return rows[0]?.count ?? 0;
}

function inAskedCommit(rest: SQL): (index: SearchIndex) => SQL {
  return (index) => sql`and ${indexed(index)} = ${indexed(index, sql`asked.at`)} ${rest}`;
}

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
      select position as place from ${matching(search, inAskedCommit(sql`order by position limit skip + take`))}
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
    select (select count(*)::int from ${matching(search, inAskedCommit(sql`offset 0`))}) as count
    from unnest(${sql.param(revisions)}::bigint[]) with ordinality as asked(at, place) order by place`);
  return rows.map(({ count }) => count);
}
