import { withClient } from "../../client/with-client.ts";
import { SnippetWithPlacesDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { HIDDEN } from "../../output/fields.ts";
import { count, localTime, print, printJson, printStyled } from "../../output/print.ts";
import type { showSnippet } from "./command.ts";
import { describePlace, describeScope } from "./describe.ts";

export async function action(key: string, flags: FlagsOf<typeof showSnippet>): Promise<number> {
  const snippet = await withClient(flags, async (client) => {
    const { project } = flags;
    const { snippet: global } = await client.request(SnippetWithPlacesDocument, { key });
    if (project === undefined) return global;
    const { snippet: own } = await client.request(SnippetWithPlacesDocument, { key, project });
    return (global?.overridable && own) || global;
  });
  if (!snippet)
    throw new Error(`There is no snippet "${key}". reins snippet list shows those that there are.`);
  if (flags.json) {
    printJson(snippet);
    return 0;
  }

  const { text, usedBy, usedByCount, updatedAt, revision } = snippet;
  printStyled("bold", `${key} (${describeScope(snippet)})  revision ${revision}  ${localTime(updatedAt)}`);
  for (const line of (text ?? HIDDEN).split("\n")) print(`  ${line}`.trimEnd());
  print();
  printStyled(
    "bold",
    usedByCount === 0 ? "Nothing includes it." : `Included in ${count(usedByCount, "place")}:`,
  );
  for (const place of usedBy) print(`  ${describePlace(place)}`);
  if (usedByCount > usedBy.length) printStyled("dim", `  … and ${usedByCount - usedBy.length} more`);
  return 0;
}
