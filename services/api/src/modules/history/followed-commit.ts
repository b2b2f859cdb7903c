import { checkScope } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { searchCommits, type LogSearch } from "../../log/search.ts";
import { wantedKinds, type ChangeFilter } from "./changes.ts";
import { followedProjectId } from "./followed-project.ts";
import { showerFor, strandsOf } from "./history.ts";
import type { ShownCommit } from "./shown-commit.ts";

interface CommitFilter extends Omit<ChangeFilter, "after"> {
  revision: number;
  defaultKinds?: boolean | null;
}

/** One commit, cut down as `watchChanges` does it, so that the pages of an event go on here. Null if nothing is left. */
export async function getCommit(
  { store, viewer }: Context,
  filter: CommitFilter,
): Promise<ShownCommit | null> {
  const { db, kinds } = store;
  const { revision, project, list, task, blueprint } = filter;
  checkScope(filter);
  const projectId = project == null ? null : await followedProjectId(db, viewer, project, revision - 1);
  const isFollowed = filter.kinds != null || filter.defaultKinds === true;
  const names = isFollowed ? wantedKinds(kinds, filter) : kinds.names;
  const search: LogSearch = {
    ...{ list, task, blueprint },
    strands: strandsOf(kinds, viewer, names, projectId),
    between: [revision, revision],
    withTombstones: isFollowed,
  };
  const [found] = await searchCommits(db, search, revision + 1, 1);
  return found ? showerFor(db, kinds, viewer, search)(found) : null;
}
