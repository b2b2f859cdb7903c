import { and, gt } from "drizzle-orm";
import { ReinsError, unknownRevision } from "../core/errors.ts";
import { isAnyOf } from "../database/bulk.ts";
import type { ChangeSet } from "./change-set.ts";
import { holdsRevision } from "./gaps.ts";
import type { Change } from "./kind.ts";
import { changes as log } from "./table.ts";

/** Finds fault with each record that the write changes, and that was written or deleted after the revision. */
export async function checkUnchangedSince(
  changes: ChangeSet,
  revision: number,
  all: Change[] = changes.all,
): Promise<void> {
  const { db, findings } = changes;
  if (!(await holdsRevision(db, revision))) throw unknownRevision(revision);
  const newIds = all.flatMap(({ before, after }) => (after && !before ? [after.id] : []));
  const logged = await db
    .selectDistinct({ kind: log.kind, id: log.recordId })
    .from(log)
    .where(and(isAnyOf(log.recordId, newIds), gt(log.revision, revision)));
  const deletedSince = new Set(logged.map(({ kind, id }) => kind + id));

  for (const change of all) {
    const { kind, before, after } = change;
    if (before ? before.revision <= revision : !deletedSince.has(kind + (after?.id ?? ""))) continue;
    const what = before ? `changed at revision ${before.revision}` : "has been deleted";
    findings.add(
      change,
      new ReinsError(
        "CONFLICT",
        `It ${what}, and you expected it as it was at revision ${revision}. Compare again.`,
      ),
    );
  }
}
