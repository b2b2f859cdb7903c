import { readConfigFile } from "../config-file.ts";
import type { ConnectionFlags } from "../connection.ts";
import { ApplyConfigDocument, CountPrunedDocument, NewestRevisionDocument } from "../generated/operations.ts";
import { printOutcome } from "../output/bulk-outcome.ts";
import { count, printStyled } from "../output/print.ts";
import { withClient } from "../with-client.ts";

export interface DiffFlags extends ConnectionFlags {
  prune?: boolean;
}

export interface ApplyFlags extends DiffFlags {
  expectedRevision?: number;
  note?: string;
  dryRun?: boolean;
}

export async function apply(path: string, flags: ApplyFlags): Promise<number> {
  const { document, placeOf } = await readConfigFile(path);
  const { prune, expectedRevision, note, dryRun } = flags;
  const input = { document, prune, expectedRevision, note, dryRun };
  const { applyConfig } = await withClient(flags, (client) => client.request(ApplyConfigDocument, { input }));
  printOutcome(applyConfig, placeOf);
  return 0;
}

export async function diff(path: string, flags: DiffFlags): Promise<number> {
  const { document, placeOf } = await readConfigFile(path);
  return withClient(flags, async (client) => {
    // Read first, so that it can't be newer than what is compared.
    const { revision } = await client.request(NewestRevisionDocument, {});
    const { applyConfig } = await client.request(ApplyConfigDocument, {
      input: { document, prune: flags.prune, dryRun: true },
    });
    printOutcome(applyConfig, placeOf);

    const { changeCount } = applyConfig;
    const pruned = flags.prune
      ? 0
      : (await client.request(CountPrunedDocument, { document })).applyConfig.changeCount - changeCount;
    if (pruned > 0)
      printStyled(
        "dim",
        `The file lacks ${count(pruned, "record")} that the server has. --prune shows what removing them does.`,
      );
    if (changeCount > 0)
      printStyled("dim", `To be sure of applying just this, pass --expected-revision ${revision}.`);
    return changeCount > 0 ? 1 : 0;
  });
}
