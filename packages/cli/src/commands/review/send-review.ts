import type { Client } from "@reins/client";
import { ReviewProposalDocument, type ReviewProposalInput } from "../../generated/operations.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";

/** Sends a review, and prints `done`. After an approval, it also says what the proposal still waits for. */
export async function sendReview(
  client: Client,
  input: ReviewProposalInput,
  flags: { json?: boolean },
  done: string,
): Promise<number> {
  const result = accepted((await client.request(ReviewProposalDocument, { input })).reviewProposal);
  const blockers = result.proposal?.blockers.map(({ message }) => message) ?? [];
  const next = blockers.length > 0 ? blockers : ["It can be tried or released."];
  printResult(flags, result, done, ...(input.verdict === "APPROVE" ? next : []));
  return 0;
}
