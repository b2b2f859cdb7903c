import { writeFile } from "node:fs/promises";
import { withClient } from "../../client/with-client.ts";
import { toConfigYaml } from "../../files/config-file.ts";
import { ExportConfigDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, printAside } from "../../output/print.ts";
import type { exportConfig } from "./command.ts";

export async function action(flags: FlagsOf<typeof exportConfig>): Promise<number> {
  const { project, withoutTasks, output, json = output?.toLowerCase().endsWith(".json") } = flags;
  const { exportConfig: document } = await withClient(flags, (client) =>
    client.request(ExportConfigDocument, { project, withoutTasks }),
  );
  const text = json ? `${JSON.stringify(document, null, 2)}\n` : toConfigYaml(document);
  if (output === undefined) process.stdout.write(text);
  else await writeFile(output, text);
  for (const line of describeExport(document)) printAside(line);
  return 0;
}

/** Says what one might not expect of a file that is taken to another server. */
function describeExport(document: { projects?: object; omits?: string[] }): string[] {
  const projects = count(Object.keys(document.projects ?? {}).length, "project");
  const hidden = document.omits?.includes("globalInstructions");
  return [
    `The export holds ${projects}, and no agent or agent's prompt. To bring another server level with this one, use reins promote.`,
    ...(hidden ? ["This token hides prompts, so it also lacks the global instructions and snippets."] : []),
  ];
}
