import { withClient } from "../../client/with-client.ts";
import { readInput } from "../../files/read-input.ts";
import { SaveSnippetDocument, SnippetTextDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { describeImpact, refuseOnErrors } from "../../output/bulk-result.ts";
import { inProject } from "../../output/change-kinds.ts";
import { printDifferences } from "../../output/changes.ts";
import { print } from "../../output/print.ts";
import { printProblem } from "../../output/problems.ts";
import type { setSnippet } from "./command.ts";

export async function action(
  key: string,
  file: string | undefined,
  flags: FlagsOf<typeof setSnippet>,
): Promise<number> {
  const { project, overridable, note, dryRun } = flags;
  if (file === undefined && overridable === undefined)
    throw new Error("Name the file that holds the text, or - for standard input.");
  // Editors end a file with a line break, which would split a sentence that includes the snippet.
  const text = file === undefined ? undefined : (await readInput(file)).text.replace(/\n$/, "");

  return withClient(flags, async (client) => {
    const { snippet: before } = await client.request(SnippetTextDocument, { key, project });
    const input = { key, project, text, overridable, note, dryRun };
    const { errors, warnings, revision, impact } = (await client.request(SaveSnippetDocument, { input }))
      .saveSnippet;
    refuseOnErrors(errors);

    const differences = [
      { path: "/text", before: before?.text ?? null, after: text },
      { path: "/overridable", before: before?.overridable ?? false, after: overridable },
    ].filter((it) => it.after !== undefined && it.after !== it.before);
    printDifferences(differences, { action: before ? "UPDATED" : "CREATED" });
    for (const problem of warnings) printProblem(null, problem);
    const subject = `snippet ${key}${inProject(project ?? null)}`;
    if (differences.length === 0) print("Nothing to change.");
    else if (dryRun) print(`Would save ${subject}${describeImpact(impact)}.`);
    else print(`Saved ${subject} as revision ${revision}${describeImpact(impact)}.`);
    return 0;
  });
}
