import { and, eq, lte, sql, type Placeholder, type SQL } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import type { RunOutcome, RunRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { prepared, type Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { leases, runs } from "./table.ts";

/** Leases go by the database's clock, so that replicas agree. */
export const leaseHasRunOut = lte(leases.expiresAt, sql`statement_timestamp()`);

export function runningIn(projectId: string | Placeholder): SQL | undefined {
  // Spelt out, so that the planner can use the index of running runs.
  return and(eq(runs.projectId, projectId), sql`${runs.status} = 'RUNNING'`);
}

const runOfTask = prepared((db) =>
  db
    .select()
    .from(runs)
    .where(and(runningIn(sql.placeholder("projectId")), eq(runs.taskKey, sql.placeholder("taskKey")))),
);

/** Refuses while a run holds the task. One whose lease has run out is expired on the way. */
export async function checkTaskIsIdle(
  tx: Db,
  changes: ChangeSet,
  projectId: string,
  taskKey: string,
): Promise<void> {
  const [run] = await runOfTask(tx, { projectId, taskKey });
  if (!run) return;
  // Deleting the lease is what settles a race with its renewal.
  const isLapsed = and(eq(leases.runId, run.id), leaseHasRunOut);
  const lapsed = await (changes.isDryRun
    ? tx.select().from(leases).where(isLapsed)
    : tx.delete(leases).where(isLapsed).returning());
  if (lapsed.length > 0) return endRuns(tx, changes, [run], "EXPIRED");

  const message = `Task ${quote(taskKey)} is running. Wait until its run is finished, or its lease runs out.`;
  throw new ReinsError("TASK_RUNNING", message);
}

export async function endRuns(
  tx: Db,
  changes: ChangeSet,
  running: RunRecord[],
  status: RunOutcome | "EXPIRED",
): Promise<void> {
  if (running.length === 0) return;
  for (const run of running) changes.put("RUN", run, { ...run, status, endRevision: changes.revision });
  if (changes.isDryRun) return;
  await tx.delete(leases).where(
    isAnyOf(
      leases.runId,
      running.map((run) => run.id),
    ),
  );
}
