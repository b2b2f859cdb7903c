import { withClient } from "../../client/with-client.ts";
import { requireAgentFiles } from "../../files/agent-files.ts";
import { readConfigFile, type ConfigFile } from "../../files/config-file.ts";
import {
  ApplyConfigDocument,
  CountPrunedDocument,
  NewestRevisionDocument,
  type ChangeFragment,
} from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import { count, print, printError, printStyled } from "../../output/print.ts";
import { needsReview, proposeArguments } from "../../output/review-advice.ts";
import { DIFF_STATUS, type diff } from "./command.ts";

type Flags = FlagsOf<typeof diff>;

export async function action(path: string, flags: Flags): Promise<number> {
  try {
    return (await printDifferences(path, flags)) > 0 ? DIFF_STATUS.different : DIFF_STATUS.same;
  } catch (error) {
    printError(error);
    return DIFF_STATUS.failed;
  }
}

/** Resolves to the number of changes that applying the file would make. */
async function printDifferences(path: string, flags: Flags): Promise<number> {
  const { document, locationOf } = await readConfigFile(path);
  const blueprints =
    flags.agents && (await requireAgentFiles(flags.agents)).map(({ definition }) => definition);
  const input = { document, blueprints, overwrite: flags.overwrite, dryRun: true };
  return withClient(flags, async (client) => {
    // The revision is read before the comparison, so that --expected-revision misses no change in between.
    const { revision } = await client.request(NewestRevisionDocument, {});
    const { applyConfig } = await client.request(ApplyConfigDocument, {
      input: { ...input, prune: flags.prune },
    });
    if (
      !blueprints &&
      applyConfig.errors.some(({ code, message }) => code === "NOT_FOUND" && /blueprint/i.test(message))
    )
      printStyled("dim", "To preview the file with agents that aren't pushed yet, add --agents <folder>.");
    printBulkResult(applyConfig, {}, { locate: locationOf, proposeWith: proposeArguments(path, flags) });

    const { changeCount } = applyConfig;
    printCaveats(document, applyConfig.changes, flags);
    const prunable = flags.prune
      ? 0
      : (await client.request(CountPrunedDocument, { input: { ...input, prune: true } })).applyConfig
          .changeCount - changeCount;
    if (prunable > 0)
      printStyled(
        "dim",
        `The file lacks ${count(prunable, "record")} that it could remove. --prune shows what that does.`,
      );
    if (changeCount > 0 && !applyConfig.errors.some(needsReview))
      printStyled("dim", `To be sure of applying just this, pass --expected-revision ${revision}.`);
    return changeCount;
  });
}

/** What "Nothing to change" doesn't cover, and what a long list of changes would hide. */
function printCaveats({ omits }: ConfigFile["document"], changes: ChangeFragment[], { agents }: Flags): void {
  const created = changes.filter(({ kind, action }) => kind === "PROJECT" && action === "CREATED");
  if (created.length > 0)
    printStyled("yellow", `It would create ${count(created.length, "project")} that this server lacks.`);
  if (Array.isArray(omits) && omits.includes("globalInstructions"))
    printStyled("yellow", "Global instructions and snippets weren't compared: the file omits them.");
  if (!agents)
    print(
      "Agents and their prompts weren't compared: the file holds none. Add --agents <folder>, or compare two servers with reins promote --dry-run.",
    );
}
