import { withClient } from "../../client/with-client.ts";
import { RevertDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import type { revert } from "./command.ts";

export async function action(revision: number, flags: FlagsOf<typeof revert>): Promise<number> {
  const { force, proposal, note, dryRun } = flags;
  const input = { revision, force, proposal, note, dryRun };
  const reverted = await withClient(flags, (client) => client.request(RevertDocument, { input }));
  printBulkResult(reverted.revert, flags);
  return 0;
}
