import { sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { ID_SEPARATOR } from "../core/ids.ts";
import type { Db } from "../database/database.ts";
import { changes, erasing, SOLE_PROJECT } from "./table.ts";

// An erasure hides its rows from every reader in the commit that begins it, and deletes them later. These are the
// conditions by which readers leave such rows out.

/** Deletes up to `most` of a project's rows, and says how many. */
export type Eraser = (tx: Db, projectId: string, most: number) => Promise<number>;

type Value = SQL | AnyPgColumn;

const SEPARATOR = sql.raw(`chr(${ID_SEPARATOR.charCodeAt(0)})`);

/**
 * The revision of each erasure under way, by its project's id with its subject behind it. Null when there is none.
 * It is worked out once in a statement. A join would be costed for every row, and get the statement compiled.
 */
const UNDER_WAY = sql`(
  select jsonb_object_agg(erased_project || coalesce(${SEPARATOR} || erased_subject, ''), erased_in order by erased_in)
  from ${erasing})`;

const erasedIn = (key: Value): SQL => sql`(${UNDER_WAY} ->> (${key}))::bigint`;

export function isOutsideErasedProjects(projectId: Value): SQL {
  return sql`not coalesce(${UNDER_WAY} ? ${projectId}, false)`;
}

/** For a row that may be a person's. What is written after the erasure stays. */
export function isNotErased(row: Record<"projectId" | "subject" | "revision", Value>): SQL {
  const ofSubject = sql`${SEPARATOR} || ${row.subject}`;
  const newest = sql`greatest(
    ${erasedIn(row.projectId)}, ${erasedIn(ofSubject)}, ${erasedIn(sql`${row.projectId} || ${ofSubject}`)}, 0)`;
  return sql`case when ${UNDER_WAY} is null then true else ${row.revision} >= ${newest} end`;
}

export const CHANGE_IS_NOT_ERASED = isNotErased({
  projectId: sql`coalesce(changes.project_id, ${SOLE_PROJECT})`,
  subject: sql`(coalesce(changes.after, changes.before) ->> 'subject')`,
  revision: changes.revision,
});

/** A condition for some of the rows that match. `order` names an index, so that no batch reads the whole table. */
export function someRows(table: PgTable, where: SQL | undefined, most: number, order?: SQL): SQL {
  return sql`ctid = any(array(
    select ctid from ${table} where ${where} ${order && sql`order by ${order}`} limit ${most}))`;
}

export async function deleteSome(tx: Db, table: PgTable, where: SQL, most: number): Promise<number> {
  return (await tx.delete(table).where(someRows(table, where, most))).rowCount ?? 0;
}

/** For a table whose rows nothing else keeps alive. */
export function eraseRows(table: PgTable & { projectId: AnyPgColumn }): Eraser {
  return (tx, projectId, most) => deleteSome(tx, table, sql`${table.projectId} = ${projectId}`, most);
}
