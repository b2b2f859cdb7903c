import { withClient } from "../../client/with-client.ts";
import { DeleteSnippetDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printOutcome, refuseOnErrors } from "../../output/bulk-result.ts";
import { inProject } from "../../output/change-kinds.ts";
import type { deleteSnippet } from "./command.ts";

export async function action(key: string, flags: FlagsOf<typeof deleteSnippet>): Promise<number> {
  const { project, force, proposal, note, dryRun } = flags;
  const input = { key, project, force, proposal, note, dryRun };
  const { deleteSnippet: result } = await withClient(flags, (client) =>
    client.request(DeleteSnippetDocument, { input }),
  );
  refuseOnErrors(result);
  const subject = `snippet ${key}${inProject(project ?? null)}`;
  // A dry run that needs a review doesn't say `deleted`, but only a snippet that exists needs one.
  if (!result.deleted && result.errors.length === 0) throw new Error(`There is no ${subject}.`);
  printOutcome(result, ["delete", "Deleted"], subject, flags);
  return 0;
}
