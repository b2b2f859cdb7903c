import { checkScope } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { findCommit } from "../../log/read.ts";
import { searchCommits, type LogSearch } from "../../log/search.ts";
import { findTombstones } from "../erasures/tombstones.ts";
import { strandsOf, wantedKinds, wantsTombstones, type ChangeFilter } from "./changes.ts";
import { projectToFollow } from "./followed-project.ts";
import { showerFor } from "./history.ts";
import { showLoaded, withTombstones, type ShownCommit } from "./shown-commit.ts";

interface CommitFilter extends Omit<ChangeFilter, "after"> {
  revision: number;
  defaultKinds?: boolean | null;
}

/** One commit, cut down as `watchChanges` does it, so that the pages of an event go on here. Null if nothing is left. */
export async function getCommit(
  { store, viewer }: Context,
  filter: CommitFilter,
): Promise<ShownCommit | null> {
  const { db, kinds, records } = store;
  const { revision, project, list, task, blueprint } = filter;
  checkScope(filter);
  const projectId = await projectToFollow(records, viewer, project, revision - 1);
  const isFollowed = filter.kinds != null || filter.defaultKinds === true;
  const strands = strandsOf(kinds, viewer, isFollowed ? wantedKinds(kinds, filter) : kinds.names, projectId);
  const search: LogSearch = { list, task, blueprint, strands, between: [revision, revision] };
  const [found] = await searchCommits(db, search, revision + 1, 1);
  const tombstones =
    isFollowed && wantsTombstones(filter) ? await findTombstones(db, revision, strands) : null;
  if (found) return withTombstones(showerFor(db, kinds, viewer, search)(found), tombstones);
  const commit = tombstones && (await findCommit(db, revision));
  return commit && withTombstones(showLoaded({ ...commit, note: null, changes: [] }), tombstones);
}
