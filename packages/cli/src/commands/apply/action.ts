import { withClient } from "../../client/with-client.ts";
import { readConfigFile } from "../../files/config-file.ts";
import { ApplyConfigDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import { proposeArguments } from "../../output/review-advice.ts";
import type { apply } from "./command.ts";

export async function action(path: string, flags: FlagsOf<typeof apply>): Promise<number> {
  const { document, locationOf } = await readConfigFile(path);
  const { prune, overwrite, expectedRevision, proposal, note, dryRun } = flags;
  const input = { document, prune, overwrite, expectedRevision, proposal, note, dryRun };
  const { applyConfig } = await withClient(flags, (client) => client.request(ApplyConfigDocument, { input }));
  printBulkResult(applyConfig, flags, { locate: locationOf, proposeWith: proposeArguments(path, flags) });
  return 0;
}
