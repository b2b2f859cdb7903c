import { quote, ReinsError } from "../core/errors.ts";
import type { ChangeHeader } from "../store/log-read.ts";

/** Ends a subscription whose project or list a change has deleted. */
export function scopeDeleted({ kind, projectKey, listKey }: ChangeHeader): ReinsError {
  const subject = kind === "LIST" ? `List ${quote(listKey ?? "")}` : `Project ${quote(projectKey ?? "")}`;
  return new ReinsError("NOT_FOUND", `${subject} was deleted. Subscribe again if it is created anew.`);
}
