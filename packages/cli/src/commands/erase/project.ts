import { EraseProjectDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { eraseProject } from "./command.ts";
import { performErasure } from "./perform-erasure.ts";

export function action(key: string, flags: FlagsOf<typeof eraseProject>): Promise<number> {
  return performErasure(flags, {
    name: key,
    description: `project "${key}"`,
    send: async (client, dryRun) =>
      (await client.request(EraseProjectDocument, { input: { key, confirm: key, dryRun } })).eraseProject,
  });
}
