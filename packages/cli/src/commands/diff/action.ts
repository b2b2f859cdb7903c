import { withClient } from "../../client/with-client.ts";
import { readConfigFile } from "../../files/config-file.ts";
import {
  ApplyConfigDocument,
  CountPrunedDocument,
  NewestRevisionDocument,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import { count, printError, printStyled } from "../../output/print.ts";
import { DIFF_STATUS, type diff } from "./command.ts";

export async function action(path: string, flags: FlagsOf<typeof diff>): Promise<number> {
  try {
    return (await printDifferences(path, flags)) > 0 ? DIFF_STATUS.different : DIFF_STATUS.same;
  } catch (error) {
    printError(error);
    return DIFF_STATUS.failed;
  }
}

/** Resolves to the number of changes that applying the file would make. */
async function printDifferences(path: string, flags: FlagsOf<typeof diff>): Promise<number> {
  const { document, locationOf } = await readConfigFile(path);
  return withClient(flags, async (client) => {
    // The revision is read before the comparison, so that --expected-revision misses no change in between.
    const { revision } = await client.request(NewestRevisionDocument, {});
    const { applyConfig } = await client.request(ApplyConfigDocument, {
      input: { document, prune: flags.prune, dryRun: true },
    });
    printBulkResult(applyConfig, locationOf);

    const { changeCount } = applyConfig;
    const prunable = flags.prune
      ? 0
      : (await client.request(CountPrunedDocument, { document })).applyConfig.changeCount - changeCount;
    if (prunable > 0)
      printStyled(
        "dim",
        `The file lacks ${count(prunable, "record")} that the server has. --prune shows what removing them does.`,
      );
    if (changeCount > 0)
      printStyled("dim", `To be sure of applying just this, pass --expected-revision ${revision}.`);
    return changeCount;
  });
}
