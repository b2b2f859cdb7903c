import { ReadChangesDocument } from "../generated/operations.ts";
import type { CommitEvent } from "./commit-events.ts";
import type { LogReader } from "./log-reader.ts";
import type { ChangeFilter, Commit } from "./types.ts";

/** Reads the changes that an event had no room for. Resolves to null if the commit no longer matches the event. */
export async function wholeCommit(
  reader: LogReader,
  filter: ChangeFilter,
  event: CommitEvent,
): Promise<Commit | null> {
  const { revision } = event;
  const changes = [...event.changes.nodes];
  let { pageInfo } = event.changes;
  while (pageInfo.hasNextPage) {
    const after = pageInfo.endCursor;
    const { commit } = await reader.read(ReadChangesDocument, (first) => ({
      ...filter,
      revision,
      first,
      after,
    }));
    // An erasure or a restore has come between two pages, and the cursor would skip changes.
    if (commit?.changes.totalCount !== event.changes.totalCount) return null;
    changes.push(...commit.changes.nodes);
    ({ pageInfo } = commit.changes);
  }
  return { ...event, changes };
}
