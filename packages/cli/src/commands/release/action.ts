import { ReleaseProposalDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { reachingText } from "../../proposals/describe.ts";
import { readLastTrial } from "../../proposals/last-trial.ts";
import { withProposal } from "../../proposals/with-proposal.ts";
import { acceptedUnlessBlocked, printResult } from "../../proposals/write-result.ts";
import type { release } from "./command.ts";

export async function action(given: number | undefined, flags: FlagsOf<typeof release>): Promise<number> {
  const { force, expectedRevision, note, dryRun } = flags;
  if (force && !note?.trim())
    throw new Error("--force needs --note. Say why this can't wait for its review.");
  return withProposal(given, flags, async (client, proposal) => {
    // A job that releases on merge would otherwise give everyone what a guard took away from a few.
    const { stoppedBecause } = await readLastTrial(client, proposal);
    if (stoppedBecause && !flags.despiteGuard)
      throw new Error(`${stoppedBecause} To release proposal ${proposal} as it is, add --despite-guard.`);
    const input = { proposal, force, expectedRevision, note, dryRun };
    const { releaseProposal } = await client.request(ReleaseProposalDocument, { input });
    const result = acceptedUnlessBlocked(releaseProposal, proposal);
    const { revision, impact } = result;
    const reach = reachingText(impact);
    if (revision === null) return printResult(flags, result, `Would release proposal ${proposal}${reach}.`);
    printResult(
      flags,
      result,
      `Released proposal ${proposal} as revision ${revision}${reach}.`,
      `To undo it: reins revert ${revision}`,
    );
  });
}
