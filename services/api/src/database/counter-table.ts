import { sql } from "drizzle-orm";
import type { Db } from "./database.ts";

/** The name in 0.1.0, whose servers can neither write nor follow the log once the table has another. */
export const FIRST_COUNTER = "counter";

/** The name of the table that holds the newest revision, in a database that may not be migrated. */
export async function counterTable(db: Db): Promise<string | undefined> {
  const { rows } = await db.execute<{ name: string }>(sql`
    select tablename as name from pg_tables
    where schemaname = 'reins' and tablename in (${FIRST_COUNTER}, 'revision_counter')`);
  return rows[0]?.name;
}

/** The newest revision in a database that may not be migrated, or 0. */
export async function storedRevision(db: Db): Promise<number> {
  const table = await counterTable(db);
  if (!table) return 0;
  const { rows } = await db.execute<{ revision: string }>(
    sql`select revision from reins.${sql.identifier(table)}`,
  );
  return Number(rows[0]?.revision ?? 0);
}
