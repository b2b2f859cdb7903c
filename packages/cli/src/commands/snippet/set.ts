import { withClient } from "../../client/with-client.ts";
import { readInput } from "../../files/read-input.ts";
import { SaveSnippetDocument, SnippetTextDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printOutcome, refuseOnErrors } from "../../output/bulk-result.ts";
import { inProject } from "../../output/change-kinds.ts";
import { printDifferences } from "../../output/changes.ts";
import type { setSnippet } from "./command.ts";

export async function action(
  key: string,
  file: string | undefined,
  flags: FlagsOf<typeof setSnippet>,
): Promise<number> {
  const { project, overridable, proposal, note, dryRun } = flags;
  if (file === undefined && overridable === undefined)
    throw new Error("Name the file that holds the text, or - for standard input.");
  // Editors end a file with a line break, which would split a sentence that includes the snippet.
  const text = file === undefined ? undefined : (await readInput(file)).text.replace(/\n$/, "");

  return withClient(flags, async (client) => {
    const { snippet: before } = await client.request(SnippetTextDocument, { key, project });
    const input = { key, project, text, overridable, proposal, note, dryRun };
    const { saveSnippet: saved } = await client.request(SaveSnippetDocument, { input });
    refuseOnErrors(saved);

    const differences = [
      { path: "/text", before: before?.text ?? null, after: text },
      { path: "/overridable", before: before?.overridable ?? false, after: overridable },
    ].filter((it) => it.after !== undefined && it.after !== it.before);
    printDifferences(differences, { action: before ? "UPDATED" : "CREATED" });
    // In a proposal, writing the live text takes the proposed one out.
    const isChange = differences.length > 0 || proposal !== undefined;
    printOutcome(
      saved,
      ["save", "Saved"],
      isChange ? `snippet ${key}${inProject(project ?? null)}` : null,
      flags,
    );
    return 0;
  });
}
