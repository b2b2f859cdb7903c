import type { Problem } from "./target.ts";

/** A failure that the next working connection cures. */
export function isConnectionFailure({ code }: Problem): boolean {
  return ["UNREACHABLE", "UNAVAILABLE", "UNAUTHENTICATED"].includes(code);
}

/** The record's project, list or task has been deleted. */
export function isScopeGone({ code, path }: Problem): boolean {
  return code === "NOT_FOUND" && (!path || ["/project", "/list", "/task"].includes(path));
}
