import { and, sql } from "drizzle-orm";
import type { ProjectRecord } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf, IS_SET } from "../../log/filter.ts";
import type { Kinds } from "../../log/kinds.ts";
import { erasing } from "../../log/table.ts";
import { deleteRuns } from "../runs/delete-runs.ts";
import type { RunRecord } from "../runs/record.ts";
import { IS_RUNNING } from "../runs/running.ts";
import { leases, runs } from "../runs/table.ts";
import { deleteTokensOf } from "../tokens/service.ts";
import { deleteWebhooksOf } from "../webhooks/delete-rows.ts";
import { runsOf, type Target } from "./target.ts";

/** Most projects have fewer, and then no write of something that they share can run into one of theirs. */
const RECORDS_AT_ONCE = 1000;

/** What the log keeps of an erased project, so that subscribers hear of its deletion. */
export function erasedProject(id: string, key: string, revision: number): ProjectRecord {
  return { id, key, name: key, quotaMb: null, provisionerId: null, revision };
}

/** The runs that hold a task, with nothing left of whose they were. Their deletion tells subscribers that it is free. */
export async function erasedTaskHolders(
  changes: ChangeSet,
  { projectIds, subject }: Target,
): Promise<RunRecord[]> {
  const projectId = projectIds.length > 0 ? anyOf(projectIds) : undefined;
  const holding = { projectId, subject, status: IS_RUNNING, taskKey: IS_SET };
  return (await changes.findAll("RUN", holding)).map(
    ({ id, projectId, projectKey, listKey, taskKey, status }) =>
      changes.kinds
        .get("RUN")
        .upgrade({ id, projectId, projectKey, listKey, taskKey, blueprintKey: null, status }),
  );
}

/** Hides the target, in the transaction of the erasure's commit. What can't wait for the batches goes at once. */
export async function beginErasing(tx: Db, kinds: Kinds, target: Target, revision: number): Promise<void> {
  const { projectIds, subject } = target;
  const places = projectIds.length > 0 ? projectIds : [""];
  await tx.insert(erasing).values(places.map((projectId) => ({ revision, projectId, subject })));
  const hasLease = sql`exists (select from ${leases} where run_id = ${runs.id})`;
  // A task would stay held, and a lease would run out.
  await deleteRuns(
    tx,
    and(runsOf(target), sql`status = 'RUNNING' and (task_key is not null or ${hasLease})`),
  );
  if (subject !== null) return;

  await deleteTokensOf(tx, projectIds);
  await deleteWebhooksOf(tx, projectIds);
  let left = RECORDS_AT_ONCE;
  for (const projectId of projectIds) {
    for (const { erase, config } of kinds.all.toReversed())
      if (erase && config && left > 0) left -= await erase(tx, projectId, left);
  }
}
