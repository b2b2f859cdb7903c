import { count, sql } from "drizzle-orm";
import { StartError } from "../../core/errors.ts";
import { withConnection, type Database, type Db } from "../../database/database.ts";
import { lastMigration, MIGRATION_LOCK } from "../../database/migrate.ts";
import { newestRevision } from "../../log/read.ts";
import { secrets } from "../secrets/table.ts";
import type { Batch } from "./format.ts";
import { allOf, qualified, storedTables, useTransferSettings, type StoredTable } from "./stored-tables.ts";

const FETCH = sql.raw("fetch 250 from dumped");

export interface Dump {
  migration: number;
  revision: number;
  keys: { id: string; secrets: number }[];
  batches: AsyncIterable<Batch>;
}

/** Everything as of one revision, without holding up a write. It doesn't migrate: older servers may be running. */
export function withDump<Result>(database: Database, use: (dump: Dump) => Promise<Result>): Promise<Result> {
  return withConnection(database.readers, async (db) => {
    // No snapshot is safe from a migration or a restore. This keeps them off until the tables are locked.
    await db.execute(sql`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    return db.transaction(
      async (tx) => {
        await useTransferSettings(tx);
        const tables = await storedTables(tx);
        if (tables.length === 0) {
          throw new StartError(
            "Reins has stored nothing in this database. Set REINS_DATA_DIR or REINS_DATABASE_URL as for the server.",
          );
        }
        await tx.execute(sql`lock table ${allOf(tables)} in access share mode`);
        await tx.execute(sql`select pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
        return use({
          migration: await lastMigration(tx),
          revision: await newestRevision(tx),
          keys: await tx.select({ id: secrets.keyId, secrets: count() }).from(secrets).groupBy(secrets.keyId),
          batches: batchesOf(tx, tables),
        });
      },
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );
  });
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
