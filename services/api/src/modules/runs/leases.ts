import { and, eq, not, sql } from "drizzle-orm";
import { ReinsError } from "../../core/errors.ts";
import { LoadRefused } from "../../core/budget/load-budget.ts";
import { asSent, secondsFromNow, sentRows } from "../../database/bulk.ts";
import type { Db, ReadDb } from "../../database/database.ts";
import { prepared } from "../../database/prepared.ts";
import { sharedReads } from "../../database/reading/shared-reads.ts";
import type { Services } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import { anyOf } from "../../log/filter.ts";
import { endRuns, leaseHasRunOut } from "./running.ts";
import { leases } from "./table.ts";

const EXPIRED_IN_ONE_COMMIT = 1000;

const insertLeases = prepared((db) =>
  db
    .insert(leases)
    .select(sql`select "runId", seconds, ${secondsFromNow(sql`seconds`)} from ${sentRows(leases, "leases")}`),
);

/** Runs that start together share the statement. */
const insertLease = sharedReads(async (tx, rows: { runId: string; seconds: number }[]) => {
  await insertLeases(tx, { leases: asSent(rows) });
  return rows;
});

export function grantLease(changes: ChangeSet, runId: string, seconds: number): void {
  changes.onSave.push((tx) => insertLease(tx, { runId, seconds }));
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

export async function hasLease(db: ReadDb, runId: string): Promise<boolean> {
  return (await db.$count(leases, eq(leases.runId, runId))) > 0;
}

export async function expireRuns(services: Services, most = EXPIRED_IN_ONE_COMMIT): Promise<void> {
  if ((await services.store.db.$count(leases, leaseHasRunOut)) === 0) return;
  await commit(asServer(services, "leases"), {}, async (changes) => {
    const lapsed = await changes.db.select().from(leases).where(leaseHasRunOut).limit(most);
    endRuns(
      changes,
      await changes.findAll("RUN", { id: anyOf(lapsed.map(({ runId }) => runId)) }),
      "EXPIRED",
    );
  }).catch((error: unknown) => {
    // One was renewed at the last moment. The next round takes the others.
    if (error instanceof ReinsError && error.code === "TASK_RUNNING") return;
    if (!(error instanceof LoadRefused) || most === 1) throw error;
    // Runs with large metadata mustn't keep every lease from running out.
    return expireRuns(services, Math.ceil(most / 10));
  });
}
