import { and, eq, sql } from "drizzle-orm";
import type { ReadDb } from "../../database/database.ts";
import { changes } from "../../log/table.ts";

/** Whether a built-in agent, a catalog file or a pushed one has ever had this key. */
export async function hasHadFile(db: ReadDb, key: string): Promise<boolean> {
  const found = await db
    .select({ revision: changes.revision })
    .from(changes)
    .where(
      and(
        eq(changes.recordId, key),
        eq(changes.kind, "BLUEPRINT"),
        sql`${changes.after} ->> 'origin' <> 'WORKER'`,
      ),
    )
    .limit(1);
  return found.length > 0;
}
