import { eq, lte, or, sql } from "drizzle-orm";
import { secondsFromNow } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { senderLease } from "./table.ts";

/** How long the webhooks wait for another server once theirs has crashed, by the database's clock. */
export const LEASE_SECONDS = 5;

/** Renews this server's lease, or takes one that has run out. Resolves to whether it holds it. */
export async function takeLease(db: Db, server: string): Promise<boolean> {
  const set = { server, until: secondsFromNow(LEASE_SECONDS) };
  const isFree = or(eq(senderLease.server, server), lte(senderLease.until, sql`statement_timestamp()`));
  const taken = await db
    .insert(senderLease)
    .values(set)
    .onConflictDoUpdate({ target: senderLease.single, set, setWhere: isFree })
    .returning({ server: senderLease.server });
  return taken.length > 0;
}

export async function giveUpLease(db: Db, server: string): Promise<void> {
  await db.delete(senderLease).where(eq(senderLease.server, server));
}
