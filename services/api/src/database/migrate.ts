import { fileURLToPath } from "node:url";
import { sql, type SQL } from "drizzle-orm";
import { readMigrationFiles, type MigrationMeta } from "drizzle-orm/migrator";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { migrate as applyMigrations } from "drizzle-orm/node-postgres/migrator";
import { PgDialect, type PgSession } from "drizzle-orm/pg-core";
import { StartError } from "../core/errors.ts";
import { withConnection, type Database, type Db } from "./database.ts";
import { describeFailure } from "./failures.ts";

const MIGRATIONS = {
  migrationsFolder: fileURLToPath(new URL("../../migrations", import.meta.url)),
  // Not Drizzle's default, where a host that also uses Drizzle keeps its own.
  migrationsSchema: "reins",
  migrationsTable: "migrations",
};

/** "Reins" in ASCII. */
export const MIGRATION_LOCK = 0x5265696e73;

export async function migrate(database: Database): Promise<void> {
  await withConnection(database.readers, async (db) => {
    await db.execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
    try {
      await applyMigrations(db as NodePgDatabase, MIGRATIONS);
    } catch (error) {
      throw new StartError(
        `Can't create Reins's tables: ${describeFailure(error)}. Its database user must be allowed to create the schema "reins".`,
      );
    } finally {
      await db.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);
    }

    const known = Math.max(...knownMigrations().map((migration) => migration.folderMillis));
    if ((await lastMigration(db)) > known) {
      throw new StartError(
        "This database was written by a newer release of Reins. Run that release or a later one, or restore a backup made by this one.",
      );
    }
  });
}

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles(MIGRATIONS);
}

/** By its time in the journal. */
export async function lastMigration(db: Db): Promise<number> {
  const { rows } = await db.execute<{ last: string }>(
    sql`select max(created_at) as last from reins.migrations`,
  );
  return Number(rows[0]?.last);
}

/** Drizzle's migrator, kept from committing: the caller's transaction stands in for the one that it would begin. */
export function migrateWithin(tx: Db, migrations: MigrationMeta[]): Promise<void> {
  const session = {
    execute: (query: SQL): Promise<unknown> => tx.execute(query),
    all: async (query: SQL): Promise<unknown[]> => (await tx.execute(query)).rows,
    transaction: (work: (inner: Db) => Promise<void>): Promise<void> => work(tx),
  };
  return new PgDialect().migrate(migrations, session as unknown as PgSession, MIGRATIONS);
}
