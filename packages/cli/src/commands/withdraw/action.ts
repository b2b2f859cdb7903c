import { withClient } from "../../client/with-client.ts";
import { WithdrawChangeDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { describeChange } from "../../output/change-kinds.ts";
import { findChange } from "../../proposals/find-change.ts";
import { readChanges } from "../../proposals/read-proposal.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { withdraw } from "./command.ts";

export function action(proposal: number, words: string[], flags: FlagsOf<typeof withdraw>): Promise<number> {
  const { expectedRevision, note } = flags;
  return withClient(flags, async (client) => {
    const change = findChange(await readChanges(client, proposal), words);
    const input = { proposal, kind: change.kind, key: change.key, expectedRevision, note };
    const { withdrawChange } = await client.request(WithdrawChangeDocument, { input });
    printResult(
      flags,
      accepted(withdrawChange),
      `Took ${describeChange(change)} out of proposal ${proposal}.`,
    );
    return 0;
  });
}
