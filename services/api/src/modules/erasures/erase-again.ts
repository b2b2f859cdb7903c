import { isNotNull } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { appendToLog } from "../../log/append.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import { erasing } from "../../log/table.ts";
import { beginErasing, erasedProject } from "./begin.ts";
import type { FormerErasures } from "./former-erasures.ts";
import { stepsOf } from "./steps.ts";
import { subjectsWithHashes } from "./subject-hashes.ts";
import { erasures, erasureSalts } from "./table.ts";
import { projectIdsEverWith } from "./target.ts";
import { storeLastTombstones } from "./tombstones.ts";

/**
 * Carries out the erasures that a restored backup knows nothing of, each in a commit after `newest`. The restore's
 * transaction does all their batches too, so what they took is never in the database again. Returns how many.
 */
export async function eraseAgain(
  tx: Db,
  kinds: Kinds,
  former: FormerErasures,
  newest: number,
): Promise<number> {
  const known = new Set((await tx.select({ id: erasures.id }).from(erasures)).map(({ id }) => id));
  const missing = former.erasures.filter(({ id }) => !known.has(id));
  if (missing.length === 0) return 0;
  for (const salt of former.salts) await tx.insert(erasureSalts).values(salt).onConflictDoNothing();
  const subjects = await subjectsWithHashes(
    tx,
    missing.flatMap(({ subjectHash }) => subjectHash ?? []),
  );

  for (const [index, erasure] of missing.entries()) {
    const revision = newest + 1 + index;
    const { projectKey, projectIds, subjectHash } = erasure;
    const changes: Change[] = [{ kind: "ERASURE", before: null, after: { ...erasure, revision } }];
    const restored = projectKey === null ? [] : await projectIdsEverWith(tx, projectKey);
    const subject = subjectHash === null ? null : subjects.get(subjectHash);
    if (subject === null) {
      // By id, as another site's project of the same key was never erased.
      const ids = projectIds.filter((id) => restored.includes(id));
      for (const id of ids)
        changes.push({ kind: "PROJECT", before: erasedProject(id, projectKey ?? "", revision), after: null });
      if (ids.length > 0) await beginErasing(tx, kinds, { projectIds: ids, subject }, revision);
      await storeLastTombstones(tx, kinds, { id: erasure.id, projectIds: ids }, 0);
    } else if (subject !== undefined && (projectKey === null || restored.length > 0)) {
      await beginErasing(tx, kinds, { projectIds: restored, subject }, revision);
    }
    const author = { actor: erasure.erasedBy, actorId: null, note: "Erased before a restore." };
    const written = { revision, isDryRun: false, changes, content: new Map() };
    await appendToLog(tx, kinds, [{ ...author, written }]);
  }

  // Projects first, as a subject's erasure waits for those of its runs' projects.
  for (const job of await tx.select().from(erasing).orderBy(isNotNull(erasing.subject))) {
    for (const step of stepsOf(kinds, job)) while (await step.run(tx));
  }
  return missing.length;
}
