import { and, eq, getTableColumns, isNull, sql } from "drizzle-orm";
import type { AnyRecord } from "../core/records.ts";
import { counter } from "../log/table.ts";
import { literal, type RecordSql } from "./read-parts.ts";

/** The records as they are now. */
export const FROM_TABLES: RecordSql = {
  name: "reins_parts",
  revision: sql`select revision from ${counter}`,
  projectId: ({ table }, key) => sql`(select id from ${table} where key = ${key})`,
  field: ({ table }, id, field) =>
    sql`(select ${getTableColumns(table)[field]} from ${table} where id = ${id})`,
  idsIn({ table, scope }, { projectId, blueprintKey }) {
    const columns = getTableColumns(table);
    const [project, blueprint] = [scope.projectId, scope.blueprintKey].map(
      (field) => field && columns[field],
    );
    const where = and(
      project && (projectId ? eq(project, projectId) : isNull(project)),
      blueprint && blueprintKey ? eq(blueprint, blueprintKey) : undefined,
    );
    return sql`select id from ${table} where ${where ?? sql`true`}`;
  },
  records({ table }, ids) {
    const pairs = Object.entries(getTableColumns(table)).map(
      ([name, column]) => sql`${literal(name)}, ${column}`,
    );
    // `= any(array(…))` keeps the planner on the primary key, however many scopes it guesses there are.
    return sql`select json_build_object(${sql.join(pairs, sql`, `)}) as record from ${table} where id = any(array(${ids}))`;
  },
  toRecord: (_kind, row) => row as AnyRecord,
};
