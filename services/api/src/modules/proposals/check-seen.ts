import { Conflict, type GuardedInput } from "../../core/expected-revision.ts";
import type { ProposalRecord } from "./record.ts";

/** Refuses a write whose author hasn't seen the changes as they stand. Another's review since is no obstacle. */
export function checkSeen({ expectedRevision: seen }: GuardedInput, proposal: ProposalRecord): void {
  const { number, editedIn, revision } = proposal;
  if (seen == null || (editedIn <= seen && seen <= revision)) return;
  const fact =
    seen < editedIn
      ? `The changes of proposal ${number} were edited in revision ${editedIn}`
      : `Proposal ${number} is at revision ${revision}`;
  const message = `${fact}, and you expected revision ${seen}. Look at how it stands now, then try again.`;
  throw new Conflict(message, "/expectedRevision", { proposal });
}
