import { quote, ReinsError } from "../../core/errors.ts";
import type { ChangeHeader } from "../../log/read.ts";

/** Ends a subscription whose project or list a change has deleted. */
export function scopeDeleted({ kind, projectKey, listKey }: ChangeHeader): ReinsError {
  const subject = kind === "LIST" ? `List ${quote(listKey ?? "")}` : `Project ${quote(projectKey ?? "")}`;
  return new ReinsError("NOT_FOUND", `${subject} was deleted. Subscribe again if it is created anew.`);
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
