import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { and, arrayContains, eq } from "drizzle-orm";
import { proposedChanges } from "../../configs/proposed/table.ts";
import type { LayerRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { anyOf } from "../../log/filter.ts";

/** Encrypts what proposals, ended ones too, hold of a blueprint's settings that have become secret. */
export async function sealProposed(
  changes: ChangeSet,
  blueprintKey: string,
  seal: (layer: LayerRecord) => LayerRecord,
): Promise<void> {
  const { proposal, projectKey, kind, recordId, since, settingsFor, projectId } = proposedChanges;
  const rows = await changes.db
    .select()
    .from(proposedChanges)
    .where(and(arrayContains(settingsFor, [blueprintKey]), isOutsideErasedProjects(projectId)));
  const touched = new Set<number>();
  for (const row of rows) {
    const [before, after] = [row.before, row.after].map((layer) => layer && seal(layer as LayerRecord));
    if (isDeepStrictEqual([before, after], [row.before, row.after])) continue;
    const isRow = and(
      ...[eq(proposal, row.proposal), eq(projectKey, row.projectKey), eq(kind, row.kind)],
      ...[eq(recordId, row.recordId), eq(since, row.since)],
    );
    changes.onSave.push((tx) => tx.update(proposedChanges).set({ before, after }).where(isRow));
    touched.add(row.proposal);
  }
  if (touched.size === 0) return;
  const [trials, edition] = [await changes.findAll("TRIAL", { proposal: anyOf(touched) }), randomUUID()];
  changes.derive(() => trials.forEach((trial) => changes.put("TRIAL", trial, { ...trial, edition })));
}
