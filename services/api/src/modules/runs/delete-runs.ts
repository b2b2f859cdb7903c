import { and, eq, lt, sql, type SQL } from "drizzle-orm";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { deleteChanges, deleteUnusedTexts } from "../../log/delete-changes.ts";
import { someRows, type Eraser } from "../../log/erasing.ts";
import { changes, secrets } from "../../log/table.ts";
import { refund } from "../quotas/usage.ts";
import { addToTotals, COUNTED_FIELDS, countedRun, type CountedFields } from "../run-stats/totals.ts";
import { batchId, type RunRecord } from "./record.ts";
import {
  IS_RECORDED,
  leases,
  looseSnapshots,
  RUN_IS_NOT_ERASED,
  runs,
  runSnapshots,
  runVariables,
} from "./table.ts";

type Gone = CountedFields &
  Pick<RunRecord, "id" | "startRevision"> & { isRecorded: boolean | null; size: number };

/** Deletes runs with their leases and variables, as the table `gone`, and notes their snapshots as loose. */
function deleting(where: SQL | undefined): SQL {
  const ofGone = sql`run_id = any(array(select id from gone))`;
  return sql`
    with gone as (delete from ${runs} where ${where} returning *),
    ended as (delete from ${leases} where ${ofGone}),
    variables as (delete from ${runVariables} where ${ofGone} returning run_id, length(variables::text) as size),
    loosened as (insert into ${looseSnapshots} select distinct false, snapshot from gone on conflict do nothing)`;
}

/** For a project that goes whole, whose statistics, log and quota go by themselves. */
export const eraseRuns: Eraser = async (tx, projectId, most) => {
  const some = someRows(runs, eq(runs.projectId, projectId), most, sql`project_id, started_at`);
  const { rows } = await tx.execute<{ count: number }>(sql`${deleting(some)} select count(*)::int from gone`);
  return rows[0]?.count ?? 0;
};

/** Deletes runs with all that they have added to the statistics, the log and the quotas. Only under the write lock. */
export async function deleteRuns(tx: Db, where: SQL | undefined): Promise<number> {
  const { rows } = await tx.execute<{ run: Gone }>(sql`${deleting(where)}
    select json_build_object(
      ${COUNTED_FIELDS}, 'id', id, 'startRevision', start_revision, 'isRecorded', ${IS_RECORDED},
      'size', length(to_json(gone)::text) + coalesce(variables.size, 0)
    ) as run from gone left join variables on run_id = id`);
  const gone = rows.map(({ run }) => run);
  if (gone.length === 0) return 0;
  await addToTotals(
    tx,
    gone.flatMap((run) => countedRun(run, -1)),
  );

  const ids = [...gone.map(({ id }) => id), ...(await emptiedBatches(tx, gone))];
  const logged = await deleteChanges(tx, sql`${isAnyOf(changes.recordId, ids)} and kind = 'RUN'`);
  const pieces = logged.flatMap(({ projectId, pieces }) =>
    (pieces ?? []).map((hash) => [hash, projectId ?? ""] as const),
  );
  await deleteUnusedTexts(tx, new Map(pieces));
  await refund(tx, [...gone, ...logged]);
  return gone.length;
}

/** The ids of the log's rows for batches of which these were the last runs. */
async function emptiedBatches(tx: Db, gone: Gone[]): Promise<string[]> {
  const recorded = gone.filter(({ isRecorded }) => isRecorded);
  const batches = new Map(
    recorded.map(({ projectId, startRevision }) => {
      const batch = batchId(projectId, startRevision);
      return [batch, { batch, project: projectId, stored_in: startRevision }];
    }),
  );
  if (batches.size === 0) return [];
  const { rows } = await tx.execute<{ batch: string }>(sql`
    select batch from json_to_recordset(${JSON.stringify([...batches.values()])})
      as sent(batch text, project text, stored_in bigint)
    where (
      select true from ${runs} where start_revision = stored_in and project_id is not distinct from project limit 1
    ) is null`);
  return rows.map(({ batch }) => batch);
}

/** The runs that ended before a time, and aren't being erased. */
export function endedBefore(time: number): SQL | undefined {
  // The start is what has an index.
  return and(lt(runs.startedAt, time), lt(runs.finishedAt, time), RUN_IS_NOT_ERASED);
}

const isUsedByRun = sql`(select true from ${runs} where snapshot = loose.hash limit 1)`;

/** Asks what deleteLooseSnapshots() will. The first to ask steps over every deleted run, and saves the next from it. */
export async function lookAtLooseSnapshots(tx: Db, most: number): Promise<void> {
  await tx.execute(sql`
    select ${isUsedByRun} from (select hash from ${looseSnapshots} where not is_text order by hash limit ${most}) as loose`);
}

/**
 * Deletes those of some loose snapshots that no run points to, and then their texts. Returns how many it looked at.
 * Only under the write lock, as a new run may come to point to one.
 */
export async function deleteLooseSnapshots(tx: Db, most: number): Promise<number> {
  const { rows } = await tx.execute<{ count: number; texts: string[] }>(sql`
    with loose as (
      delete from ${looseSnapshots} where ${someRows(looseSnapshots, sql`true`, most, sql`is_text, hash`)}
      returning is_text, hash
    ), gone as (
      delete from ${runSnapshots} where hash = any(array(
        select hash from loose where case
          when is_text then (select true from ${runSnapshots} where texts is not null and texts @> array[loose.hash collate "default"] limit 1)
          else ${isUsedByRun}
        end is null))
      returning texts, sealed
    ), unsealed as (
      delete from ${secrets} where id = any(array(select unnest(sealed) collate "C" from gone))
    )
    select (select count(*)::int from loose), array(select distinct unnest(texts) from gone) as texts`);
  const { count = 0, texts = [] } = rows[0] ?? {};
  if (texts.length > 0) {
    await tx.execute(
      sql`insert into ${looseSnapshots} select true, unnest(${sql.param(texts)}::text[]) on conflict do nothing`,
    );
  }
  return count;
}
