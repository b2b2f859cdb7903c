import { and, asc, desc, eq, gt, isNull, lte, sql } from "drizzle-orm";
import { sees, type Viewer } from "../../core/access.ts";
import { projectNotFound } from "../../core/errors.ts";
import type { ReadDb } from "../../database/database.ts";
import { CHANGE_IS_NOT_ERASED } from "../../log/erasing.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { changes } from "../../log/table.ts";
import { findProject } from "../scopes/lookups.ts";

/**
 * The id of the project that a key means to `changes`, and to `commit` for the rest of an event. Where none has the
 * key now, a follower has yet to read of a deletion. Null stands for all projects.
 */
export async function projectToFollow(
  records: RecordReader,
  viewer: Viewer,
  key: string | null | undefined,
  after: number,
): Promise<string | null> {
  if (key == null) return null;
  return (await findProject(records, viewer, key))?.id ?? projectIdFrom(records.db, viewer, key, after);
}

/** The id of the project that had a key at a revision, else of the next to be named with it. */
export async function projectIdFrom(
  db: ReadDb,
  viewer: Viewer,
  key: string,
  revision: number,
): Promise<string> {
  const hasKey = and(sql`${changes.kind} = 'PROJECT'`, eq(changes.projectKey, key), CHANGE_IS_NOT_ERASED);
  const isDeletion = isNull(changes.after).mapWith(Boolean);
  const [last] = await db
    .select({ id: changes.recordId, isDeletion })
    .from(changes)
    .where(and(hasKey, lte(changes.revision, revision)))
    .orderBy(desc(changes.revision), isDeletion)
    .limit(1);
  const [found] =
    last && !last.isDeletion
      ? [last]
      : await db
          .select({ id: changes.recordId })
          .from(changes)
          .where(and(hasKey, gt(changes.revision, revision)))
          // An erasure deletes every project that has had the key, the newest last.
          .orderBy(asc(changes.revision), desc(changes.position))
          .limit(1);
  if (!found || !sees(viewer, found.id)) throw projectNotFound(key);
  return found.id;
}
