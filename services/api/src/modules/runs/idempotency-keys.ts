import { and, getTableColumns, sql } from "drizzle-orm";
import { idInProject } from "../../core/ids.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { prepared } from "../../database/prepared.ts";
import { sharedReads } from "../../database/reading/shared-reads.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { deleteRuns } from "./delete-runs.ts";
import type { RunRecord } from "./record.ts";
import { RUN_IS_NOT_ERASED, runs } from "./table.ts";

type Keyed = Pick<RunRecord, "projectId" | "idempotencyKey">;

export function keyOf({ projectId, idempotencyKey }: Keyed): string {
  return idInProject(projectId ?? "", idempotencyKey ?? "");
}

/** One step down the unique index for each key, whatever the planner expects of so many. */
const selectKeyed = prepared((db) => {
  const found = sql`array(
    select (select ctid from ${runs} where idempotency_key = asked.key and coalesce(project_id, '') = asked.project)
    from unnest(${sql.placeholder("keys")}::text[], ${sql.placeholder("projects")}::text[]) as asked(key, project))`;
  return db
    .select({ run: getTableColumns(runs), isShown: sql<boolean>`${RUN_IS_NOT_ERASED}` })
    .from(runs)
    .where(and(sql`ctid = any(${found})`, isOutsideErasedProjects(runs.projectId)));
});

const findKeyed = sharedReads(async (db, callers: Keyed[][]) => {
  const asked = callers.flat();
  const found = await selectKeyed(db, {
    keys: asked.map(({ idempotencyKey }) => idempotencyKey),
    projects: asked.map(({ projectId }) => projectId ?? ""),
  });
  const byKey = new Map(found.map((row) => [keyOf(row.run), row]));
  return callers.map((own) => [...new Set(own.flatMap((it) => byKey.get(keyOf(it)) ?? []))]);
});

/** The stored runs that have these keys, by `keyOf`. One that waits to be erased gives up its key with this write. */
export async function runsWithKeys(changes: ChangeSet, asked: Keyed[]): Promise<Map<string, RunRecord>> {
  const found = await findKeyed(changes.db, asked);
  const erased = found.flatMap(({ run, isShown }) => (isShown ? [] : run.id));
  if (erased.length > 0) changes.onSave.push((tx) => deleteRuns(tx, isAnyOf(runs.id, erased)));
  return new Map(found.flatMap(({ run, isShown }) => (isShown ? [[keyOf(run), run]] : [])));
}
