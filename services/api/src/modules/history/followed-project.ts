import { and, asc, desc, eq, gt, isNull, lte, sql } from "drizzle-orm";
import { sees, type Viewer } from "../../core/access.ts";
import { projectNotFound } from "../../core/errors.ts";
import type { ReadDb } from "../../database/database.ts";
import { CHANGE_IS_NOT_ERASED } from "../../log/erasing.ts";
import { changes } from "../../log/table.ts";

/**
 * The id of the project that a key means to someone who follows the log from a revision: the one that had the key
 * then, else the next to be named with it. It may have been deleted or erased since, which they have yet to read.
 */
export async function followedProjectId(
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
