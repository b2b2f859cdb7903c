import { and, gt, inArray, sql } from "drizzle-orm";
import { LIMITS } from "../../core/limits.ts";
import type { ReadDb } from "../../database/database.ts";
import { CHANGE_IS_FOLLOWED } from "../../log/erasing.ts";
import type { Kinds } from "../../log/kinds.ts";
import { changes } from "../../log/table.ts";
import { keyOfRecord, type Tombstone } from "../../log/tombstones.ts";
import { changesOfProjects, onlyNew } from "./target.ts";

/**
 * The records of these projects that the commits after a revision name, beside those that are known already. Deleted
 * ones count too, as a follower may not have read of their deletion yet. Runs are in no copy, and can be millions.
 */
export async function tombstonesOf(
  db: ReadDb,
  kinds: Kinds,
  projectIds: string[],
  { after, known }: { after: number; known: Tombstone[] } = { after: 0, known: [] },
): Promise<Tombstone[]> {
  const { kind, recordId, projectId, projectKey } = changes;
  const names = kinds.names.filter((name) => name !== "PROJECT" && name !== "RUN");
  const byKey = new Map(known.map((it) => [it.key, it]));
  for (const ofProjects of changesOfProjects(projectIds)) {
    const where = onlyNew(after, gt(changes.revision, after), sql`${ofProjects} and ${inArray(kind, names)}`);
    const found = await db
      .selectDistinct({ kind, recordId, projectId, projectKey })
      .from(changes)
      .where(and(where, CHANGE_IS_FOLLOWED))
      .limit(LIMITS.recordsInCommit);
    for (const { recordId: id, ...rest } of found) {
      const key = keyOfRecord({ kind: rest.kind, recordId: id });
      byKey.set(key, { ...rest, key });
    }
  }
  return [...byKey.values()].slice(0, LIMITS.recordsInCommit);
}
