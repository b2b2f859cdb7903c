import { CloseProposalDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { withProposal } from "../../proposals/with-proposal.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { close } from "./command.ts";

export function action(given: number | undefined, flags: FlagsOf<typeof close>): Promise<number> {
  return withProposal(given, flags, async (client, proposal) => {
    const { closeProposal } = await client.request(CloseProposalDocument, {
      input: { proposal, note: flags.note },
    });
    printResult(flags, accepted(closeProposal), `Closed proposal ${proposal}.`);
  });
}
