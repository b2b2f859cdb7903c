import { StopTrialDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { withProposal } from "../../proposals/with-proposal.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { stop } from "./command.ts";

export function action(given: number | undefined, flags: FlagsOf<typeof stop>): Promise<number> {
  return withProposal(given, flags, async (client, proposal) => {
    const input = { proposal, note: flags.note };
    const result = accepted((await client.request(StopTrialDocument, { input })).stopTrial);
    // A guard or someone else may have been first, which the reason then says.
    const ended = `The trial of proposal ${proposal} has ended. ${result.proposal?.trial?.reason ?? ""}`;
    printResult(
      flags,
      result,
      ended.trim(),
      "Everyone gets the live configuration, and the proposal stays open.",
    );
  });
}
