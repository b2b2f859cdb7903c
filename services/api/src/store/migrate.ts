import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { migrate as applyMigrations } from "drizzle-orm/node-postgres/migrator";
import { StartError } from "../core/errors.ts";
import { withConnection, type Database } from "./database.ts";
import { describeFailure } from "./failures.ts";

const MIGRATIONS = {
  migrationsFolder: fileURLToPath(new URL("../../migrations", import.meta.url)),
  // Not Drizzle's default, where a host that also uses Drizzle keeps its own.
  migrationsSchema: "reins",
  migrationsTable: "migrations",
};

/** "Reins" in ASCII. */
const ADVISORY_LOCK = 0x5265696e73;

export async function migrate(database: Database): Promise<void> {
  await withConnection(database.readers, async (db) => {
    await db.execute(sql`select pg_advisory_lock(${ADVISORY_LOCK})`);
    try {
      await applyMigrations(db as NodePgDatabase, MIGRATIONS);
    } catch (error) {
      throw new StartError(
        `Can't create Reins's tables: ${describeFailure(error)}. Its database user must be allowed to create the schema "reins".`,
      );
    } finally {
      await db.execute(sql`select pg_advisory_unlock(${ADVISORY_LOCK})`);
    }

    const known = Math.max(...readMigrationFiles(MIGRATIONS).map((migration) => migration.folderMillis));
    const newer = await db.execute(sql`select from reins.migrations where created_at > ${known}`);
    if (newer.rows.length > 0) {
      throw new StartError(
        "This database was written by a newer release of Reins. Run that release or a later one, or restore a backup made by this one.",
      );
    }
  });
}
