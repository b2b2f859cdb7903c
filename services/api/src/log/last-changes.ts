import { and, getTableColumns, gt, isNull, lte, or, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { RecordKind } from "../core/records.ts";
import { isAnyOf } from "../database/bulk.ts";
import type { ReadDb } from "../database/database.ts";
import { CHANGE_IS_NOT_ERASED } from "./erasing.ts";
import type { Kind } from "./kind.ts";
import { headerColumns, type ChangeHeader } from "./read.ts";
import { notErased, type RecordReader } from "./record-reader.ts";
import { matching, type Strand } from "./strands.ts";
import { changes } from "./table.ts";

interface RecordsAt {
  kind: RecordKind;
  /** Null stands for the global records. Left out, those of any project. */
  projectIds?: (string | null)[];
  revision: number;
  /** Only the records whose id comes after this one. */
  after?: string;
  limit: number;
}

/**
 * The last change to each record that existed at a revision, in the order of their ids. No index of the log goes by
 * kind and id, so the table names the records that have stayed as they were, and the later commits all the others.
 */
export function lastChanges(
  { db, kinds }: RecordReader,
  { kind: name, projectIds, revision, after = "", limit }: RecordsAt,
): Promise<ChangeHeader[]> {
  const kind = kinds.get(name);
  const { table } = kind;
  const isUnchanged = and(
    lte(getTableColumns(table).revision as AnyPgColumn, revision),
    gt(table.id, after),
    projectIds && inProjects(kind, projectIds),
    notErased(kind),
  );
  const since = matching(
    {
      strands: projectIds?.map((projectId) => ({ kind: name, projectId })) ?? [{ kind: name }],
      between: [revision + 1, Number.MAX_SAFE_INTEGER],
    },
    () => sql`and record_id > ${after} offset 0`,
    sql`record_id`,
  );
  const found = sql`(
    select at, place from (
      (select id from ${table} where ${isUnchanged} order by id limit ${limit})
      union select record_id from ${since} order by id offset 0
    ) as named, lateral (
      select revision as at, position as place, after is not null as is_kept from ${changes}
      where record_id = named.id and kind = ${name} and revision <= ${revision} and ${CHANGE_IS_NOT_ERASED}
      order by revision desc limit 1
    ) as last where is_kept order by id limit ${limit}
  ) as found`;
  return db
    .select(headerColumns)
    .from(found)
    .innerJoin(changes, sql`${changes.revision} = found.at and ${changes.position} = found.place`)
    .orderBy(changes.recordId);
}

/** The ids of the records in these strands that the commits after a revision have changed. */
export async function recordIdsSince(db: ReadDb, strands: Strand[], revision: number): Promise<Set<string>> {
  const since = matching(
    { strands, between: [revision + 1, Number.MAX_SAFE_INTEGER] },
    () => sql`offset 0`,
    sql`record_id`,
  );
  const { rows } = await db.execute<{ id: string }>(sql`select distinct record_id as id from ${since}`);
  return new Set(rows.map(({ id }) => id));
}

function inProjects({ table, scope }: Kind, projectIds: (string | null)[]): SQL | undefined {
  const column = scope.projectId && getTableColumns(table)[scope.projectId];
  const hasGlobal = projectIds.includes(null);
  if (!column) return hasGlobal ? undefined : sql`false`;
  const ids = projectIds.filter((id) => id !== null);
  return or(isAnyOf(column, ids), hasGlobal ? isNull(column) : undefined);
}
