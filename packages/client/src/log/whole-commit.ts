import { ReinsError } from "../errors.ts";
import { ReadChangesDocument } from "../generated/operations.ts";
import type { CommitEvent } from "./commit-events.ts";
import type { LogReader } from "./log-reader.ts";
import type { ChangeFilter, Commit } from "./types.ts";

/** Reads the changes that an event had no room for. */
export async function wholeCommit(
  reader: LogReader,
  filter: ChangeFilter,
  event: CommitEvent,
): Promise<Commit> {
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
    // An erasure or a restore has come between two pages, and the cursor would skip changes. A new subscription
    // gives what is left of the commit, or says why it can't.
    if (commit?.changes.totalCount !== event.changes.totalCount) {
      throw new ReinsError("UNAVAILABLE", `Commit ${revision} changed while it was read.`);
    }
    changes.push(...commit.changes.nodes);
    ({ pageInfo } = commit.changes);
  }
  return { ...event, changes };
}
