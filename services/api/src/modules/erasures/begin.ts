import { and, sql } from "drizzle-orm";
import type { ProjectRecord } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import type { Kinds } from "../../log/kinds.ts";
import { erasing } from "../../log/table.ts";
import { deleteRuns } from "../runs/delete-runs.ts";
import { runs } from "../runs/table.ts";
import { deleteTokensOf } from "../tokens/service.ts";
import { runsOf, type Target } from "./target.ts";

/** Most projects have fewer, and then no write of something that they share can run into one of theirs. */
const RECORDS_AT_ONCE = 1000;

/** What the log keeps of an erased project, so that subscribers hear of its deletion. */
export function erasedProject(id: string, key: string, revision: number): ProjectRecord {
  return { id, key, name: key, quotaMb: null, revision };
}

/** Hides the target, in the transaction of the erasure's commit. What can't wait for the batches goes at once. */
export async function beginErasing(tx: Db, kinds: Kinds, target: Target, revision: number): Promise<void> {
  const { projectIds, subject } = target;
  const places = projectIds.length > 0 ? projectIds : [""];
  await tx.insert(erasing).values(places.map((projectId) => ({ revision, projectId, subject })));
  // A running run holds its task, and its lease would run out.
  await deleteRuns(tx, and(runsOf(target), sql`${runs.status} = 'RUNNING'`));
  if (subject !== null) return;

  await deleteTokensOf(tx, projectIds);
  let left = RECORDS_AT_ONCE;
  for (const projectId of projectIds) {
    for (const { erase, config } of kinds.all.toReversed())
      if (erase && config && left > 0) left -= await erase(tx, projectId, left);
  }
}
