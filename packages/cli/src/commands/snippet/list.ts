import { allPages } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import { SnippetsDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { HIDDEN } from "../../output/fields.ts";
import { print, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { listSnippets } from "./command.ts";
import { describeScope } from "./describe.ts";

export async function action(flags: FlagsOf<typeof listSnippets>): Promise<number> {
  const { project, search } = flags;
  const all = await withClient(flags, (client) =>
    allPages(async (after) => (await client.request(SnippetsDocument, { project, search, after })).snippets),
  );
  if (flags.json) printJson(all);
  else if (all.length === 0 && search !== undefined) print("No snippet matches.");
  else if (all.length === 0) print("There are no snippets. Make one with: reins snippet set");
  else {
    const rows = all.map((it) => ({
      cells: [it.key, describeScope(it), String(it.usedByCount), it.text ?? HIDDEN],
    }));
    printTable(["KEY", "SCOPE", "USES", "TEXT"], rows);
  }
  return 0;
}
