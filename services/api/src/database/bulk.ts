import { getTableColumns, Placeholder, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";

// Any number of rows travels as one parameter, so a statement's text is the same for one row as for 100,000.

export function isAnyOf(column: AnyPgColumn | SQL, values: readonly (string | number)[] | Placeholder): SQL {
  return sql`${column} = any(${values instanceof Placeholder ? values : sql.param(values)})`;
}

/** The JSON in a placeholder as a relation named `sent`, with the table's types under its fields' names. */
export function sentRows(table: PgTable, placeholder: string): SQL {
  const fields = Object.entries(getTableColumns(table)).map(([field, it]) => `"${field}" ${it.getSQLType()}`);
  return sql`json_to_recordset(${sql.placeholder(placeholder)}) as sent(${sql.raw(fields.join(", "))})`;
}

/** A buffer for each small row would take longer than its JSON. */
const PART_CHARACTERS = 32 * 1024;

/** The value of that placeholder. One string of them all could fill the heap, and a buffer lies outside it. */
export function asSent(rows: readonly object[]): Buffer {
  const parts: Buffer[] = [];
  let text = "[";
  for (const [index, row] of rows.entries()) {
    text += (index > 0 ? "," : "") + JSON.stringify(row);
    if (text.length < PART_CHARACTERS) continue;
    parts.push(Buffer.from(text));
    text = "";
  }
  return Buffer.concat([...parts, Buffer.from(`${text}]`)]);
}

/** By the database's clock, so that replicas agree. */
export function secondsFromNow(seconds: number | AnyPgColumn | Placeholder | SQL): SQL {
  return sql`statement_timestamp() + make_interval(secs => ${seconds})`;
}
