// Keeps servers of two releases from sharing a database, as the earlier would misread what the later stores.
import { sql } from "drizzle-orm";
import { counterTable, FIRST_COUNTER } from "./counter-table.ts";
import type { Db } from "./database.ts";
import { DatabaseUnavailable } from "./failures.ts";
import { knownMigrations } from "./known-migrations.ts";

/** Another release has migrated or restored the database while this server was running. */
export class OtherRelease extends DatabaseUnavailable {
  override message = "Another release of Reins has changed the database's tables.";
}

let ownMigration: number | undefined;

/** Takes the counter's `migration`, which every write and every comparison with the log reads. */
export function requireOwnTables(migration: number): void {
  ownMigration ??= knownMigrations().at(-1)?.folderMillis;
  if (migration !== ownMigration) throw new OtherRelease();
}

/**
 * Counts the running servers of 0.1.0. They don't notice a migration, and would go on answering from memory as in
 * an outage. Each renews its row for ten seconds, so a later time comes from another clock.
 */
export async function countFirstReleaseServers(db: Db): Promise<number> {
  if ((await counterTable(db)) !== FIRST_COUNTER) return 0;
  const { rows } = await db.execute(sql`
    select from reins.replicas
    where alive_until > clock_timestamp() and alive_until < clock_timestamp() + interval '1 minute'`);
  return rows.length;
}
