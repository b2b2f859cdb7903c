import { seesChange, type Viewer } from "../../core/access.ts";
import type { LoggedCommit } from "../../log/read.ts";

/** The note goes too where the commit also touched other projects, as it may speak of them. */
export function visibleCommit(viewer: Viewer, commit: LoggedCommit): LoggedCommit {
  const changes = commit.changes.filter((change) => seesChange(viewer, change));
  return changes.length === commit.changes.length ? commit : { ...commit, note: null, changes };
}
