import { writeFile } from "node:fs/promises";
import { withClient } from "../../client/with-client.ts";
import { toConfigYaml } from "../../files/config-file.ts";
import { ExportConfigDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { exportConfig } from "./command.ts";

export async function action(flags: FlagsOf<typeof exportConfig>): Promise<number> {
  const { project, withoutTasks, output, json = output?.toLowerCase().endsWith(".json") } = flags;
  const { exportConfig: document } = await withClient(flags, (client) =>
    client.request(ExportConfigDocument, { project, withoutTasks }),
  );
  const text = json ? `${JSON.stringify(document, null, 2)}\n` : toConfigYaml(document);
  if (output === undefined) process.stdout.write(text);
  else await writeFile(output, text);
  return 0;
}
