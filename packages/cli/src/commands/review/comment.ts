import { withClient } from "../../client/with-client.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { comment } from "./command.ts";
import { sendReview } from "./send-review.ts";

export function action(proposal: number, text: string, flags: FlagsOf<typeof comment>): Promise<number> {
  const input = { proposal, verdict: "COMMENT" as const, comment: text };
  return withClient(flags, (client) =>
    sendReview(client, input, flags, `Commented on proposal ${proposal}.`),
  );
}
