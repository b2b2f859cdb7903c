import { count, sql } from "drizzle-orm";
import { StartError } from "../../core/errors.ts";
import { storedRevision } from "../../database/counter-table.ts";
import { withConnection, type Database, type Db } from "../../database/database.ts";
import { sqlState } from "../../database/failures.ts";
import { lastMigration } from "../../database/migrate.ts";
import { secrets } from "../secrets/table.ts";
import type { Batch } from "./format.ts";
import { allOf, qualified, storedTables, useTransferSettings, type StoredTable } from "./stored-tables.ts";

/** The table, or its whole schema. */
const UNDEFINED = ["42P01", "3F000"];

const FETCH = sql.raw("fetch 250 from dumped");

export interface Dump {
  migration: number;
  revision: number;
  keys: { id: string; secrets: number }[];
  batches: AsyncIterable<Batch>;
}

/** Everything as of one revision, without holding up a write. It doesn't migrate: older servers may be running. */
export function withDump<Result>(database: Database, use: (dump: Dump) => Promise<Result>): Promise<Result> {
  return withConnection(database.readers, (db) =>
    db.transaction(
      async (tx) => {
        await useTransferSettings(tx);
        await keepMigrationsOff(tx);
        const tables = await storedTables(tx);
        await tx.execute(sql`lock table ${allOf(tables)} in access share mode`);
        return use({
          migration: await lastMigration(tx),
          revision: await storedRevision(tx),
          keys: await tx.select({ id: secrets.keyId, secrets: count() }).from(secrets).groupBy(secrets.keyId),
          batches: batchesOf(tx, tables),
        });
      },
      { isolationLevel: "repeatable read", accessMode: "read only" },
    ),
  );
}

/**
 * No snapshot is safe from a migration or a restore, and both need this table to themselves. Unlike a query,
 * LOCK takes no snapshot, so the transaction sees what it has waited for.
 */
async function keepMigrationsOff(tx: Db): Promise<void> {
  try {
    await tx.execute(sql`lock table reins.migrations in access share mode`);
  } catch (error) {
    if (!UNDEFINED.includes(sqlState(error) ?? "")) throw error;
    throw new StartError(
      "Reins has stored nothing in this database. Set REINS_DATA_DIR or REINS_DATABASE_URL as for the server.",
    );
  }
}

async function* batchesOf(tx: Db, tables: StoredTable[]): AsyncGenerator<Batch> {
  for (const { name, types } of tables) {
    const columns = Object.keys(types);
    const values = columns.map((column) => sql`${sql.identifier(column)}::text`);
    await tx.execute(sql`
      declare dumped no scroll cursor for
      select to_json(array[${sql.join(values, sql`, `)}])::text as line from ${qualified(name)}`);
    for (;;) {
      const { rows } = await tx.execute<{ line: string }>(FETCH);
      if (rows.length === 0) break;
      yield { table: name, columns, rows: rows.map(({ line }) => line) };
    }
    await tx.execute(sql`close dumped`);
  }
}
