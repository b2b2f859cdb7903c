import { and, lte, sql, type SQL } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf, constant, exactly } from "../../log/filter.ts";
import { endOf, type RunRecord } from "./record.ts";
import { leases } from "./table.ts";

/** Leases go by the database's clock, so that replicas agree. */
export const leaseHasRunOut = lte(leases.expiresAt, sql`statement_timestamp()`);

export const IS_RUNNING = constant("RUNNING");

/** The runs that hold these tasks, by the task's id. */
export async function runsHolding(
  changes: ChangeSet,
  tasks: Pick<RunRecord, "projectId" | "taskKey">[],
): Promise<Map<string, RunRecord>> {
  const [task, another] = tasks;
  if (!task) return new Map();
  // Few runs are running, so for many tasks it is quicker to take all of their projects'.
  const filter = another
    ? { projectId: anyOf(tasks.map((it) => it.projectId)) }
    : { projectId: exactly(task.projectId ?? ""), taskKey: exactly(task.taskKey ?? "") };
  const running = await changes.findAll("RUN", { ...filter, status: IS_RUNNING });
  return new Map(running.map((run) => [idInProject(run.projectId ?? "", run.taskKey ?? ""), run]));
}

export function taskRunning({ taskKey }: RunRecord): ReinsError {
  const message = `Task ${quote(taskKey ?? "")} is running. Wait until its run is finished, or its lease runs out.`;
  return new ReinsError("TASK_RUNNING", message);
}

/** Those of these running runs that housekeeping is yet to expire. */
export async function withLeaseRunOut(changes: ChangeSet, running: RunRecord[]): Promise<Set<RunRecord>> {
  if (running.length === 0) return new Set();
  const found = await changes.db
    .select({ id: leases.runId })
    .from(leases)
    .where(and(leasesOf(running), leaseHasRunOut));
  const ids = new Set(found.map(({ id }) => id));
  return new Set(running.filter(({ id }) => ids.has(id)));
}

function leasesOf(runs: RunRecord[]): SQL {
  return isAnyOf(
    leases.runId,
    runs.map(({ id }) => id),
  );
}

/** Refuses while a run holds the task. One whose lease has run out is expired on the way. */
export async function requireIdleTask(changes: ChangeSet, projectId: string, taskKey: string): Promise<void> {
  const [run] = (await runsHolding(changes, [{ projectId, taskKey }])).values();
  if (!run) return;
  if (!(await withLeaseRunOut(changes, [run])).has(run)) throw taskRunning(run);
  endRuns(changes, [run], "EXPIRED");
}

/** The changes are derived: whoever deletes a list, or edits a task, needs no right to finish runs. */
export function endRuns(changes: ChangeSet, running: RunRecord[], status: "CANCELLED" | "EXPIRED"): void {
  if (running.length === 0) return;
  changes.derive(() => {
    for (const run of running) changes.put("RUN", run, { ...run, status, ...endOf(run, changes.revision) });
  });
  changes.onSave.push(async (tx) => {
    // A renewal takes no lock. Deleting a lease only if it has still run out is what settles the race with one.
    const where = and(leasesOf(running), status === "EXPIRED" ? leaseHasRunOut : undefined);
    const ended = new Set((await tx.delete(leases).where(where).returning()).map(({ runId }) => runId));
    const renewed = status === "EXPIRED" && running.find(({ id }) => !ended.has(id));
    if (renewed) throw taskRunning(renewed);
  });
}
