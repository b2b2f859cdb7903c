import { withClient } from "../../client/with-client.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { requestChanges } from "./command.ts";
import { sendReview } from "./send-review.ts";

export function action(
  proposal: number,
  comment: string,
  flags: FlagsOf<typeof requestChanges>,
): Promise<number> {
  const input = {
    proposal,
    verdict: "REQUEST_CHANGES" as const,
    comment,
    expectedRevision: flags.expectedRevision,
  };
  const done = `Asked for changes. Proposal ${proposal} is blocked until it is edited, or you approve it.`;
  return withClient(flags, (client) => sendReview(client, input, flags, done));
}
