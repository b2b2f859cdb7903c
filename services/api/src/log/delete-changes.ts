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
 * Takes changes out of the log. A commit keeps its number, its time and its count of changes, which tells that its
 * note may speak of more than is left. One that has no change left loses its author and note.
 */
export async function deleteChanges(tx: Db, where: SQL): Promise<DeletedChange[]> {
  const { rows } = await tx.execute<DeletedChange & Record<string, unknown>>(sql`
    with gone as (
      delete from ${changes} where ${where}
      returning revision, position, project_id, length(to_json(changes)::text) as size, ${ALL_PIECES} as pieces
    ), emptied as (
      update ${commits} set actor = '', note = null
      where revision = any(array(select revision from gone)) and (
        select true from ${changes} it
        where it.revision = commits.revision and (it.revision, it.position) not in (select revision, position from gone)
        limit 1
      ) is null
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
