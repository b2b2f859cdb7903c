import type { Viewer } from "../../core/access.ts";
import { ReinsError } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { hasEnded, type ProposalRecord } from "./record.ts";

/** To a token that is limited to projects, only their own proposals exist. */
export async function findProposal(
  records: RecordReader,
  viewer: Viewer,
  number: number,
): Promise<ProposalRecord | null> {
  const proposal = await records.find("PROPOSAL", String(number));
  return proposal && records.kinds.showsRecord(viewer, "PROPOSAL", proposal) ? proposal : null;
}

export function proposalNotFound(number: number): ReinsError {
  const message = `Proposal ${number} doesn't exist. Check its number in the list of proposals.`;
  return new ReinsError("NOT_FOUND", message, "/proposal");
}

/** One that is open or on trial. */
export async function requireProposal(changes: ChangeSet, number: number): Promise<ProposalRecord> {
  const proposal = await findProposal(changes, changes.viewer, number);
  if (!proposal) throw proposalNotFound(number);
  if (!hasEnded(proposal)) return proposal;
  const message =
    proposal.status === "RELEASED"
      ? `Proposal ${number} was released in revision ${proposal.releasedIn}. Make a new one, or revert that revision.`
      : `Proposal ${number} has been closed. Make a new one.`;
  throw new ReinsError("PROPOSAL_ENDED", message, "/proposal");
}

export function checkEditable({ number, status }: ProposalRecord): void {
  if (status === "OPEN") return;
  const message = `Proposal ${number} is on trial, so its changes can't be edited. Stop the trial first, or make another proposal.`;
  throw new ReinsError("ON_TRIAL", message, "/proposal");
}
