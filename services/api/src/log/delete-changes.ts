import { sql, type SQL } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { ALL_PIECES, changes, commits, texts } from "./table.ts";

export interface DeletedChange {
  projectId: string | null;
  /** The length of the row as JSON. */
  size: number;
  pieces: string[] | null;
}

/**
 * Takes changes out of the log. A commit keeps its number and its time, and with no change left loses its author
 * and note. Its count of changes goes down only for a project that it still has others of. So a count above the
 * changes that are left tells that its note may speak of a project which is no longer in it.
 */
export async function deleteChanges(tx: Db, where: SQL): Promise<DeletedChange[]> {
  const oneLeft = (also: SQL): SQL => sql`(
    select true from ${changes} it
    where it.revision = lost.revision and ${also}
      and (it.revision, it.position) not in (select revision, position from gone)
    limit 1)`;
  const { rows } = await tx.execute<DeletedChange & Record<string, unknown>>(sql`
    with gone as (
      delete from ${changes} where ${where}
      returning revision, position, project_id, length(to_json(changes)::text) as size, ${ALL_PIECES} as pieces
    ), cut as materialized (
      select revision, ${oneLeft(sql`true`)} is null as is_empty, uncounted from (
        select revision,
          coalesce(sum(count) filter (where ${oneLeft(sql`it.project_id is not distinct from lost.project_id`)}), 0) as uncounted
        from (select revision, project_id, count(*) from gone group by revision, project_id) as lost group by revision
      ) as lost
    ), updated as (
      update ${commits} set change_count = change_count - uncounted,
        actor = case when is_empty then '' else actor end,
        actor_id = case when is_empty then null else actor_id end, note = case when is_empty then null else note end
      from cut where commits.revision = cut.revision and commits.revision = any(array(select revision from cut))
    )
    select project_id as "projectId", size, pieces from gone`);
  return rows;
}

/** Deletes those of these texts that no change points to. Only under the write lock. */
export async function deleteUnusedTexts(tx: Db, projectsByHash: Map<string, string>): Promise<void> {
  if (projectsByHash.size === 0) return;
  await tx.execute(sql`
    delete from ${texts} where ctid = any(array(
      select (select ctid from ${texts} where project_id = dropped ->> 1 and hash = dropped ->> 0)
      from json_array_elements(${JSON.stringify([...projectsByHash])}) dropped
      where (
        select true from ${changes} where ${ALL_PIECES} is not null and ${ALL_PIECES} @> array[dropped ->> 0] limit 1
      ) is null))`);
}
