import { getTableColumns, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";

// Any number of rows travels as one parameter, so a statement's text is the same for one row as for 100,000.

export function isAnyOf(column: AnyPgColumn, values: readonly (string | number)[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

/** The rows as a relation named `sent`, with the table's types under the rows' own field names. */
export function sentRows(table: PgTable, rows: readonly object[]): SQL {
  const fields = Object.entries(getTableColumns(table)).map(([field, it]) => `"${field}" ${it.getSQLType()}`);
  return sql`json_to_recordset(${JSON.stringify(rows)}) as sent(${sql.raw(fields.join(", "))})`;
}

export function insertRows(table: PgTable, rows: readonly object[]): SQL {
  const columns = Object.values(getTableColumns(table)).map((column) => `"${column.name}"`);
  return sql`insert into ${table} (${sql.raw(columns.join(", "))}) select * from ${sentRows(table, rows)}`;
}

/** By the database's clock, so that replicas agree. */
export function secondsFromNow(seconds: number | AnyPgColumn): SQL {
  return sql`statement_timestamp() + make_interval(secs => ${seconds})`;
}
