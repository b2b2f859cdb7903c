import type { ChangeSet } from "../../log/change-set.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { entryOf } from "../../log/entry.ts";
import { authorOf } from "../../log/planned-write.ts";
import { runSnapshots, runVariables } from "../runs/table.ts";
import { rowBytes } from "./sizes.ts";

/** Bytes that a write adds to a project, or frees. One that names a hash counts only if that isn't stored yet. */
export interface Charge {
  projectId: string;
  bytes: number;
  textHash?: string;
  snapshotHash?: string;
}

/** All that a write makes the database keep. */
export function chargesOf(changes: ChangeSet, written: WrittenChanges, note: string | null): Charge[] {
  const { rows, texts } = entryOf(changes.kinds, written);
  const totals = new Map(changes.unloggedBytes);
  const add = (projectId: string, bytes: number): unknown =>
    totals.set(projectId, (totals.get(projectId) ?? 0) + bytes);
  const charges = texts.map((text): Charge => ({
    projectId: text.projectId,
    bytes: rowBytes(text),
    textHash: text.hash,
  }));

  for (const [position, { before, after, batch }] of written.changes.entries()) {
    const row = rows[position] ?? null;
    const stored = (batch?.records ?? [after]).reduce((sum, record) => sum + rowBytes(record), 0);
    add(row?.projectId ?? "", rowBytes(row) + stored - rowBytes(before));
  }

  // What belongs to the commit as a whole goes to its first project. Without a change, none of it is stored.
  const projectId = rows[0]?.projectId;
  if (projectId) {
    add(projectId, rowBytes({ ...authorOf(changes.viewer), note }));
    for (const [table, content] of written.content) {
      // A run's variables are among the unlogged bytes of its own project.
      if (table !== runSnapshots && table !== runVariables)
        for (const row of content) add(projectId, rowBytes(row));
    }
    const snapshots = (written.content.get(runSnapshots) ?? []) as { hash: string }[];
    for (const [snapshotHash, row] of new Map(snapshots.map((it) => [it.hash, it])))
      charges.push({ projectId, bytes: rowBytes(row), snapshotHash });
  }
  return [...charges, ...[...totals].map(([id, bytes]) => ({ projectId: id, bytes }))];
}
