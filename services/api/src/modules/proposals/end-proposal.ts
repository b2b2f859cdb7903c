import { and, eq } from "drizzle-orm";
import { proposedChanges } from "../../configs/proposed/table.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { dropProposedDigests, releaseProposedDigests } from "../documents/last-applied.ts";
import type { ProposalRecord } from "./record.ts";

/** Releases or closes a proposal whose trial, if it had one, has ended. Its changes stay, to be read. */
export function endProposal(
  changes: ChangeSet,
  proposal: ProposalRecord,
  status: "RELEASED" | "CLOSED",
  forced = false,
): ProposalRecord {
  const { number } = proposal;
  const isPending = and(eq(proposedChanges.proposal, number), proposedChanges.isPending);
  changes.onSave.push(
    (tx) => tx.update(proposedChanges).set({ isPending: false }).where(isPending),
    (tx) => (status === "RELEASED" ? releaseProposedDigests(tx, number) : dropProposedDigests(tx, number)),
  );
  const releasedIn = status === "RELEASED" ? changes.revision : null;
  return changes.put("PROPOSAL", proposal, { ...proposal, status, releasedIn, forced });
}
