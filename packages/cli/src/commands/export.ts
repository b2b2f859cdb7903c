import { writeFile } from "node:fs/promises";
import { toYaml } from "../config-file.ts";
import type { ConnectionFlags } from "../connection.ts";
import { ExportConfigDocument } from "../generated/operations.ts";
import { withClient } from "../with-client.ts";

export interface ExportFlags extends ConnectionFlags {
  project?: string;
  withoutTasks?: boolean;
  output?: string;
  json?: boolean;
}

export async function exportConfig(flags: ExportFlags): Promise<number> {
  const { project, withoutTasks, output, json = output?.toLowerCase().endsWith(".json") } = flags;
  const { exportConfig: document } = await withClient(flags, (client) =>
    client.request(ExportConfigDocument, { project, withoutTasks }),
  );
  const text = json ? `${JSON.stringify(document, null, 2)}\n` : toYaml(document);
  if (output === undefined) process.stdout.write(text);
  else await writeFile(output, text);
  return 0;
}
