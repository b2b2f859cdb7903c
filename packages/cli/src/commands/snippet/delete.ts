import { withClient } from "../../client/with-client.ts";
import { DeleteSnippetDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { describeImpact, refuseOnErrors } from "../../output/bulk-result.ts";
import { inProject } from "../../output/change-kinds.ts";
import { print } from "../../output/print.ts";
import { printProblem } from "../../output/problems.ts";
import type { deleteSnippet } from "./command.ts";

export async function action(key: string, flags: FlagsOf<typeof deleteSnippet>): Promise<number> {
  const { project, force, note, dryRun } = flags;
  const input = { key, project, force, note, dryRun };
  const { errors, warnings, deleted, revision, impact } = (
    await withClient(flags, (client) => client.request(DeleteSnippetDocument, { input }))
  ).deleteSnippet;
  refuseOnErrors(errors);
  const subject = `snippet ${key}${inProject(project ?? null)}`;
  if (!deleted) throw new Error(`There is no ${subject}.`);
  for (const problem of warnings) printProblem(null, problem);
  if (dryRun) print(`Would delete ${subject}${describeImpact(impact)}.`);
  else print(`Deleted ${subject} as revision ${revision}${describeImpact(impact)}.`);
  return 0;
}
