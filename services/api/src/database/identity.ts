import { textHash } from "@reins/prompt/hash";
import { sql } from "drizzle-orm";
import type { Database, ReadDb } from "./database.ts";
import { THIS_SERVER } from "./postgres/listener.ts";

/**
 * Equal for the servers that share a database, for as long as it runs. Nothing that is stored would do, not even
 * PostgreSQL's own system identifier, since a restored backup or a copied disk has the same.
 */
export async function databaseId({ isShared }: Database, db: ReadDb): Promise<string> {
  if (!isShared) return textHash(THIS_SERVER);
  const { rows } = await db.execute(
    sql`select extract(epoch from pg_postmaster_start_time())::text as started, current_database() as name`,
  );
  return textHash(JSON.stringify(rows));
}
