import { requireAbility } from "../../core/access.ts";
import { Refusal, warning } from "../../core/errors.ts";
import type { GuardedInput } from "../../core/expected-revision.ts";
import { badInput, type Patch } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { commit, type Committed, type WriteInput } from "../../log/commit.ts";
import { Approvals } from "../reviews/approvals.ts";
import { endTrial, recordsOfTrial } from "../trials/end-trial.ts";
import { Assessment, layForRelease } from "./assessment.ts";
import { checkSeen } from "./check-seen.ts";
import { endProposal } from "./end-proposal.ts";
import { requireProposal } from "./find-proposal.ts";
import type { ProposalRecord } from "./record.ts";

interface ReleaseInput extends GuardedInput, Pick<WriteInput, "note" | "dryRun"> {
  proposal: number;
  force?: Patch<boolean>;
}

/** One commit, which commit() holds to today's rights, locks and schemas as it does any other. */
export function releaseProposal(
  context: Context,
  input: ReleaseInput,
): Promise<Committed<{ proposal: ProposalRecord }>> {
  const { note, dryRun, force } = input;
  if (force) requireAbility(context.viewer, "force");
  if (force && !note?.trim())
    throw badInput("/note", "is needed with force. Say why this can't wait for its review.");

  return commit(context, { note, dryRun }, async (changes) => {
    const proposal = await requireProposal(changes, input.proposal);
    checkSeen(input, proposal);
    const assessment = await Assessment.of(changes, proposal);
    await assessment.requireRight("Releasing");
    const missing = await new Approvals(assessment, context.hasSignIn).blockers();
    const blockers = [...(await assessment.faults()), ...(force ? [] : missing)];
    if (blockers.length > 0) throw new Refusal(blockers);

    const forced = missing.length > 0;
    const message = `Proposal ${proposal.number} is released without its approvals, and the history says so.`;
    if (forced) changes.findings.warn([warning("FORCED", message, "/force")]);
    const records = await recordsOfTrial(changes, proposal);
    const tried = endTrial(changes, proposal, records, "RELEASED", "The proposal was released to everyone.");
    const released = endProposal(changes, tried, "RELEASED", forced);
    await layForRelease(changes, assessment.proposed);
    changes.allow("REVIEWED");
    return { proposal: released };
  });
}

export async function closeProposal(
  changes: ChangeSet,
  input: { proposal: number },
): Promise<{ proposal: ProposalRecord }> {
  const proposal = await requireProposal(changes, input.proposal);
  await (await Assessment.of(changes, proposal)).requireRight("Closing");
  const records = await recordsOfTrial(changes, proposal);
  const stopped = endTrial(changes, proposal, records, "STOPPED", "The proposal was closed.");
  return { proposal: endProposal(changes, stopped, "CLOSED") };
}
