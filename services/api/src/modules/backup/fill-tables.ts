import { sql } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import type { Batch } from "./format.ts";
import { allOf, qualified, storedTables } from "./stored-tables.ts";

/** Puts the rows in place of whatever the migrations left. Returns the tables that aren't Reins's, which it skips. */
export async function fillTables(tx: Db, batches: AsyncIterable<Batch>): Promise<string[]> {
  const tables = await storedTables(tx);
  await tx.execute(sql`truncate ${allOf(tables)}`);
  const indexes = await dropIndexes(tx);

  const skipped = new Set<string>();
  for await (const batch of batches) {
    const types = tables.find(({ name }) => name === batch.table)?.types;
    if (types) await insert(tx, batch, new Map(Object.entries(types)));
    else skipped.add(batch.table);
  }

  // No table can be indexed or altered while it has checks waiting.
  await tx.execute(sql`set constraints all immediate`);
  for (const definition of indexes) await tx.execute(sql.raw(definition));
  await tx.execute(sql`analyze ${allOf(tables)}`);
  return [...skipped];
}

/** Building an index at the end is much quicker than adding to it row by row. Returns what builds them again. */
async function dropIndexes(tx: Db): Promise<string[]> {
  const { rows } = await tx.execute<{ name: string; definition: string }>(sql`
    select relname as name, pg_get_indexdef(indexrelid) as definition
    from pg_index join pg_class on pg_class.oid = indexrelid
    where relnamespace = to_regnamespace('reins') and not indisunique`);
  for (const { name } of rows) await tx.execute(sql`drop index ${qualified(name)}`);
  return rows.map(({ definition }) => definition);
}

async function insert(tx: Db, { table, columns, rows }: Batch, types: Map<string, string>): Promise<void> {
  const names = columns.map((column) => sql.identifier(column));
  // The database itself refuses a column that it lacks, by name.
  const values = columns.map((column, index) => `(line ->> ${index})::${types.get(column) ?? "text"}`);
  await tx.execute(sql`
    insert into ${qualified(table)} (${sql.join(names, sql`, `)})
    select ${sql.raw(values.join(", "))} from jsonb_array_elements(${`[${rows.join()}]`}) line`);
}
