import { sees, seesRun, type Viewer } from "../../core/access.ts";
import type { ChangeHeader, LoggedCommit } from "../../store/log-read.ts";

export function seesChange(viewer: Viewer, change: Pick<ChangeHeader, "kind" | "projectId">): boolean {
  if (change.kind === "TOKEN") return viewer.role === "ADMIN";
  return change.kind === "RUN" ? seesRun(viewer, change) : sees(viewer, change.projectId);
}

/** The note goes too where the commit also touched other projects, as it may speak of them. */
export function visibleCommit(viewer: Viewer, commit: LoggedCommit): LoggedCommit {
  const changes = commit.changes.filter((change) => seesChange(viewer, change));
  return changes.length === commit.changes.length ? commit : { ...commit, note: null, changes };
}
