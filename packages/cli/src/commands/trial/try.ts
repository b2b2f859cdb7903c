import { SetTrialDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { guardsText, servedText } from "../../proposals/describe.ts";
import { readLastTrial } from "../../proposals/last-trial.ts";
import { withProposal } from "../../proposals/with-proposal.ts";
import { acceptedUnlessBlocked, printResult } from "../../proposals/write-result.ts";
import type { tryProposal } from "./command.ts";
import { guardsOf } from "./guards.ts";

export function action(given: number | undefined, flags: FlagsOf<typeof tryProposal>): Promise<number> {
  const { percent, note, dryRun } = flags;
  const projects = flags.allProjects ? null : flags.project;
  return withProposal(given, flags, async (client, proposal) => {
    const { revision, stoppedBecause } = await readLastTrial(client, proposal);
    // A script that raises the percent step by step would otherwise serve more people what a guard took away.
    if (stoppedBecause && !flags.again)
      throw new Error(`${stoppedBecause} To try proposal ${proposal} again as it is, add --again.`);
    const terms = { percent, projects, guards: guardsOf(flags) };
    const input = { proposal, ...terms, note, dryRun, expectedRevision: revision };
    const { setTrial } = await client.request(SetTrialDocument, { input });
    const result = acceptedUnlessBlocked(setTrial, proposal);
    const trial = dryRun ? null : result.proposal?.trial;
    if (!trial) return printResult(flags, result, `Would try proposal ${proposal} at ${percent}%.`);
    printResult(
      flags,
      result,
      `Proposal ${proposal} is on trial at ${servedText(trial)}.`,
      guardsText(trial),
      `To see how it does: reins status ${proposal}`,
    );
  });
}
