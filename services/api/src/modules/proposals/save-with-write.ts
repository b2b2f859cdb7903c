import type { ChangeSet, Plan } from "../../log/change-set.ts";
import type { WriteInput } from "../../log/commit.ts";
import { endProposal } from "./end-proposal.ts";
import { requireProposal } from "./find-proposal.ts";
import { propose } from "./propose.ts";
import { saveProposal } from "./save-proposal.ts";

/**
 * Runs a plan into its proposal. With `propose`, the same commit saves that proposal, so a write that is refused or
 * changes nothing leaves no empty one behind.
 */
export async function saveWithWrite<Result>(
  stored: ChangeSet,
  input: WriteInput,
  plan: Plan<Result>,
): ReturnType<typeof propose<Result>> {
  if (!input.propose) return propose(stored, input, plan);

  const { number, createdIn } = (await saveProposal(stored, { ...input.propose, proposal: input.proposal }))
    .proposal;
  const proposed = await propose(stored, { ...input, proposal: number }, plan);
  const proposal = await requireProposal(stored, number);
  const isNew = createdIn === stored.revision;
  if (proposal.changeCount === 0 && isNew) stored.discard();
  else if (proposal.changeCount === 0 && input.replaceChanges) endProposal(stored, proposal, "CLOSED");
  const isMissing = isNew && (proposal.changeCount === 0 || input.dryRun);
  return isMissing ? { ...proposed, written: { ...proposed.written, proposal: undefined } } : proposed;
}
