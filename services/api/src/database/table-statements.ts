import { eq, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { isAnyOf } from "./bulk.ts";
import { prepared, type Db, type Statement } from "./database.ts";

// What nearly every write does to some table. Each statement is built once for each table.

type KeyedTable = PgTable & { id: AnyPgColumn };

function forEachTable<Table extends PgTable, Result>(
  build: (db: Db, table: Table) => Statement<Result>,
): (db: Db, table: Table, values: Record<string, unknown>) => Promise<Result> {
  const statements = new Map<Table, (db: Db, values: Record<string, unknown>) => Promise<Result>>();
  return (db, table, values) => {
    const run = statements.get(table) ?? prepared((on) => build(on, table));
    statements.set(table, run);
    return run(db, values);
  };
}

const amongIds = (table: KeyedTable): SQL => isAnyOf(table.id, sql.placeholder("ids"));

const remove = forEachTable((db, table: KeyedTable) => db.delete(table).where(amongIds(table)));
const selectMany = forEachTable((db, table: KeyedTable) => db.select().from(table).where(amongIds(table)));
// PostgreSQL plans a statement anew for each array, but not for each single value.
const selectOne = forEachTable((db, table: KeyedTable) =>
  db
    .select()
    .from(table)
    .where(eq(table.id, sql.placeholder("id"))),
);

export async function deleteRows(db: Db, table: KeyedTable, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await remove(db, table, { ids });
}

export function selectRows(db: Db, table: KeyedTable, ids: readonly string[]): Promise<object[]> {
  return ids.length === 1 ? selectOne(db, table, { id: ids[0] }) : selectMany(db, table, { ids });
}
