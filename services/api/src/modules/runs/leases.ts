import { and, eq, inArray, not, sql } from "drizzle-orm";
import { LoadRefused } from "../../core/load-budget.ts";
import { secondsFromNow } from "../../database/bulk.ts";
import { prepared, type Db } from "../../database/database.ts";
import type { Services } from "../../graphql/context.ts";
import { commit } from "../../log/commit.ts";
import { findRecords } from "../../log/lookups.ts";
import { endRuns, leaseHasRunOut } from "./running.ts";
import { leases } from "./table.ts";

const EXPIRED_IN_ONE_COMMIT = 1000;

const insertLease = prepared((db) => {
  const seconds = sql.placeholder("seconds");
  return db
    .insert(leases)
    .values({ runId: sql.placeholder("runId"), seconds, expiresAt: secondsFromNow(seconds) });
});

export async function grantLease(tx: Db, runId: string, seconds: number): Promise<void> {
  await insertLease(tx, { runId, seconds });
}

/** By the lease's own length unless given another. False when there is no lease, or it has run out. */
export async function extendLease(
  db: Db,
  runId: string,
  newSeconds: number | null | undefined,
): Promise<boolean> {
  const extended = await db
    .update(leases)
    .set({ seconds: newSeconds ?? undefined, expiresAt: secondsFromNow(newSeconds ?? leases.seconds) })
    .where(and(eq(leases.runId, runId), not(leaseHasRunOut)))
    .returning();
  return extended.length > 0;
}

export async function hasLease(db: Db, runId: string): Promise<boolean> {
  return (await db.$count(leases, eq(leases.runId, runId))) > 0;
}

export async function expireRuns(services: Services, most = EXPIRED_IN_ONE_COMMIT): Promise<void> {
  const { store } = services;
  if ((await store.db.$count(leases, leaseHasRunOut)) === 0) return;
  await commit(store, { actor: "leases", note: null }, async (tx, changes) => {
    const some = tx.select({ runId: leases.runId }).from(leases).where(leaseHasRunOut).limit(most);
    // Deleting a lease is what settles a race with its renewal.
    const lapsed = await tx
      .delete(leases)
      .where(and(inArray(leases.runId, some), leaseHasRunOut))
      .returning();
    await endRuns(
      tx,
      changes,
      await findRecords(
        tx,
        "RUN",
        lapsed.map((lease) => lease.runId),
      ),
      "EXPIRED",
    );
  }).catch((error: unknown) => {
    if (!(error instanceof LoadRefused) || most === 1) throw error;
    // Runs with large metadata mustn't keep every lease from running out.
    return expireRuns(services, Math.ceil(most / 10));
  });
}
