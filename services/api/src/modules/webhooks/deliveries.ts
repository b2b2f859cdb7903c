import { randomUUID } from "node:crypto";
import { and, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { isAnyOf, secondsFromNow } from "../../database/bulk.ts";
import type { Db, ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import { attempts, deliveries, webhooks, type Attempt, type Delivery } from "./table.ts";

// The state of sending, which is in no commit. All its times are the database's, so that replicas agree.

export const KEPT_ATTEMPTS = 100;

const NOW = sql`statement_timestamp()`;
const HEALTHY = { failures: 0, failingSince: null, nextAttemptAt: null };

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

/** Has the webhook's sender start afresh and at once. Unless it `rewinds`, what it has sent meanwhile stays sent. */
export async function restartDelivery(
  tx: Db,
  webhookKey: string,
  after: number,
  { rewinds }: { rewinds: boolean },
): Promise<void> {
  const fresh = { ...HEALTHY, version: randomUUID() };
  const set = { ...fresh, sentUpTo: rewinds ? after : sql`greatest(${deliveries.sentUpTo}, ${after})` };
  await tx
    .insert(deliveries)
    .values({ ...fresh, webhookKey, sentUpTo: after })
    .onConflictDoUpdate({ target: deliveries.webhookKey, set });
}

export async function deleteDeliveries(tx: Db, keys: string[]): Promise<void> {
  await tx.delete(deliveries).where(isAnyOf(deliveries.webhookKey, keys));
  await tx.delete(attempts).where(isAnyOf(attempts.webhookKey, keys));
}

const isEnabled = (db: Db): SQL =>
  inArray(
    deliveries.webhookKey,
    db.select({ id: webhooks.id }).from(webhooks).where(eq(webhooks.enabled, true)),
  );

/** Keeps every sender so far from storing anything more. */
export async function outdateSenders(db: Db): Promise<void> {
  await db
    .update(deliveries)
    .set({ version: sql`gen_random_uuid()` })
    .where(isEnabled(db));
}

/** Those of the webhooks that are on, and aren't waiting for a retry. */
export function dueDeliveries(db: Db): Promise<Delivery[]> {
  const isDue = sql`coalesce(${deliveries.nextAttemptAt} <= ${NOW}, true)`;
  return db
    .select()
    .from(deliveries)
    .where(and(isEnabled(db), isDue));
}

const isCurrent = ({ webhookKey, version }: Delivery): SQL | undefined =>
  and(eq(deliveries.webhookKey, webhookKey), eq(deliveries.version, version));

/** Null where the delivery has another version by now, or is gone. */
export function recordSuccess(db: Db, delivery: Delivery, attempt: Attempt): Promise<Delivery | null> {
  return record(db, isCurrent(delivery), { ...HEALTHY, sentUpTo: attempt.revision }, attempt);
}

export function recordFailure(
  db: Db,
  delivery: Delivery,
  attempt: Attempt,
  waitSeconds: number,
): Promise<Delivery | null> {
  const failing = {
    failures: sql`${deliveries.failures} + 1`,
    failingSince: sql`coalesce(${deliveries.failingSince}, ${NOW})`,
    nextAttemptAt: secondsFromNow(waitSeconds),
  };
  return record(db, isCurrent(delivery), failing, attempt);
}

/** For when the commit that kept failing has been erased. */
export async function forgetFailures(db: Db, delivery: Delivery): Promise<void> {
  await db.update(deliveries).set(HEALTHY).where(isCurrent(delivery));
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
  const [stored] = await db.with(moved, added, dropped).select().from(moved);
  return stored ?? null;
}
