import type { ChangeHeader } from "../store/log-read.ts";

/** What one effective configuration was worked out from. Records that were absent count too. */
export interface Footprint {
  projectId: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
}

/** Whether a change can have altered the configuration. */
export function reaches(change: ChangeHeader, footprint: Footprint): boolean {
  if (change.kind === "RUN" || change.kind === "TOKEN") return false;
  if (change.projectId !== null && change.projectId !== footprint.projectId) return false;
  if (change.blueprintKey !== null) return change.blueprintKey === footprint.blueprintKey;
  if (change.taskKey !== null) return change.taskKey === footprint.taskKey;
  return change.listKey === null || change.listKey === footprint.listKey;
}

/** Whether a change deletes this project, or this list of it. */
export function deletesScope(
  change: ChangeHeader,
  projectId: string | null,
  listKey?: string | null,
): boolean {
  if (change.action !== "DELETED" || change.projectId !== projectId) return false;
  return change.kind === "PROJECT" || (change.kind === "LIST" && change.listKey === listKey);
}
