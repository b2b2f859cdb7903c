import { randomUUID } from "node:crypto";
import { and, desc, eq, getTableColumns, inArray, isNull, lte, or, sql, type SQL } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { isAnyOf, secondsFromNow } from "../../database/bulk.ts";
import type { Db, ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import { attempts, deliveries, webhooks, type Attempt, type Delivery } from "./table.ts";

// The state of sending, which is in no commit. All its times are the database's, so that replicas agree.

/** How long the webhooks of a server that has crashed wait for another. */
export const LEASE_SECONDS = 5;
export const KEPT_ATTEMPTS = 100;

const NOW = sql`statement_timestamp()`;
const HEALTHY = { failures: 0, failingSince: null, nextAttemptAt: null };

/** A server's right to send for one webhook as it was saved. */
export type Lease = Pick<Delivery, "webhookKey" | "version" | "sender">;

export const findDelivery = batched(
  (db, keys: string[]) => db.select().from(deliveries).where(isAnyOf(deliveries.webhookKey, keys)),
  (row) => row.webhookKey,
);

/** Newest first. */
export function lastAttempts(db: ReadDb, key: string, count: number): Promise<Attempt[]> {
  return db
    .select()
    .from(attempts)
    .where(eq(attempts.webhookKey, key))
    .orderBy(desc(attempts.number))
    .limit(count);
}

/** Has the webhook's sender start afresh and at once: after this revision, or with null from where it is. */
export async function restartDelivery(tx: Db, webhookKey: string, after: number | null): Promise<void> {
  const set = { ...HEALTHY, version: randomUUID(), deliveredUpTo: after ?? undefined };
  await tx
    .insert(deliveries)
    .values({ ...set, webhookKey, deliveredUpTo: after ?? 0 })
    .onConflictDoUpdate({ target: deliveries.webhookKey, set });
}

export async function deleteDeliveries(tx: Db, keys: string[]): Promise<void> {
  await tx.delete(deliveries).where(isAnyOf(deliveries.webhookKey, keys));
  await tx.delete(attempts).where(isAnyOf(attempts.webhookKey, keys));
}

/**
 * Renews this server's leases, and takes those that have run out. `passed` says, by a lease's version, how far
 * its sender has got past commits that it had no need of.
 */
export function takeLeases(
  db: Db,
  sender: string,
  passed: Record<string, number>,
): Promise<(Delivery & { isDue: boolean })[]> {
  const { webhookKey, deliveredUpTo, version, senderUntil, nextAttemptAt } = deliveries;
  const enabled = db.select({ id: webhooks.id }).from(webhooks).where(eq(webhooks.enabled, true));
  // In one order, or two servers could each wait for a row that the other has.
  const free = db
    .select({ webhookKey })
    .from(deliveries)
    .where(
      and(
        inArray(webhookKey, enabled),
        or(eq(deliveries.sender, sender), isNull(senderUntil), lte(senderUntil, NOW)),
      ),
    )
    .orderBy(webhookKey)
    .for("update");
  return db
    .update(deliveries)
    .set({
      sender,
      senderUntil: secondsFromNow(LEASE_SECONDS),
      deliveredUpTo: sql`greatest(${deliveredUpTo}, (${JSON.stringify(passed)}::jsonb ->> ${version})::bigint)`,
    })
    .where(inArray(webhookKey, free))
    .returning({
      ...getTableColumns(deliveries),
      isDue: sql<boolean>`coalesce(${nextAttemptAt} <= ${NOW}, true)`,
    });
}

export async function giveUpLeases(db: Db, sender: string): Promise<void> {
  await db.update(deliveries).set({ sender: null, senderUntil: null }).where(eq(deliveries.sender, sender));
}

const isHeld = ({ webhookKey, version, sender }: Lease): SQL | undefined =>
  and(
    eq(deliveries.webhookKey, webhookKey),
    eq(deliveries.version, version),
    eq(deliveries.sender, sender ?? ""),
  );

/** Null once the lease is another's, or the webhook has been saved or deleted since. */
export function recordSuccess(db: Db, lease: Lease, attempt: Attempt): Promise<Delivery | null> {
  return record(db, isHeld(lease), { ...HEALTHY, deliveredUpTo: attempt.revision }, attempt);
}

export function recordFailure(
  db: Db,
  lease: Lease,
  attempt: Attempt,
  waitSeconds: number,
): Promise<Delivery | null> {
  const failing = {
    failures: sql`${deliveries.failures} + 1`,
    failingSince: sql`coalesce(${deliveries.failingSince}, ${NOW})`,
    nextAttemptAt: secondsFromNow(waitSeconds),
  };
  return record(db, isHeld(lease), failing, attempt);
}

export async function recordTest(db: Db, key: string, attempt: Attempt): Promise<void> {
  await record(db, eq(deliveries.webhookKey, key), {}, attempt);
}

/** One statement, so that an attempt is stored together with where it leaves the webhook. */
async function record(
  db: Db,
  where: SQL | undefined,
  set: PgUpdateSetSource<typeof deliveries>,
  { revision, at, durationMs, status, error, isTest }: Attempt,
): Promise<Delivery | null> {
  const counted = { ...set, attemptCount: sql`${deliveries.attemptCount} + 1` };
  const moved = db.$with("moved").as(db.update(deliveries).set(counted).where(where).returning());
  const added = db.$with("added").as(
    db.insert(attempts).select(sql`
      select webhook_key, attempt_count, ${revision}::bigint, ${at.toISOString()}::timestamptz,
        ${durationMs}::int, ${status}::int, ${error}::text, ${isTest}::boolean
      from moved`),
  );
  const isOld = sql`exists (
    select from moved where moved.webhook_key = ${attempts.webhookKey} and number <= attempt_count - ${KEPT_ATTEMPTS})`;
  const dropped = db.$with("dropped").as(db.delete(attempts).where(isOld));
  const [delivery] = await db.with(moved, added, dropped).select().from(moved);
  return delivery ?? null;
}
