import type { Client } from "@reins/client";
import { withClient } from "../../client/with-client.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { ask } from "../../output/ask.ts";
import { print } from "../../output/print.ts";
import { statusText } from "../../proposals/describe.ts";
import { printProposal } from "../../proposals/print-proposal.ts";
import { readProposal } from "../../proposals/read-proposal.ts";
import type { approve } from "./command.ts";
import { sendReview } from "./send-review.ts";

type Flags = FlagsOf<typeof approve>;

export function action(proposal: number, flags: Flags): Promise<number> {
  return withClient(flags, async (client) => {
    const expectedRevision = flags.expectedRevision ?? (await showAndAsk(client, proposal, flags));
    const input = { proposal, verdict: "APPROVE" as const, comment: flags.comment, expectedRevision };
    return sendReview(
      client,
      input,
      flags,
      `Approved proposal ${proposal} as it was at revision ${expectedRevision}.`,
    );
  });
}

/** Resolves to the revision that was shown. */
async function showAndAsk(client: Client, number: number, { json, yes }: Flags): Promise<number> {
  if (json)
    throw new Error(
      "With --json nothing is shown, so pass --expected-revision: the revision that reins status gave you.",
    );
  const proposal = await readProposal(client, number);
  const { actions, approvalRefusal, status } = proposal;
  if (!actions.includes("APPROVE"))
    throw new Error(
      approvalRefusal?.message ?? `Proposal ${number} is ${statusText(status)}, and can't be approved.`,
    );

  printProposal(proposal);
  print();
  if (process.stdin.isTTY && !yes && !/^y(es)?$/i.test((await ask("Approve these changes? [y/N] ")).trim()))
    throw new Error("Nothing was approved.");
  return proposal.revision;
}
