import type { Problem } from "@reins/agent-defs/internal";
import type { Definition } from "../../core/definition.ts";
import { ReinsError } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { definitions } from "../../log/table.ts";
import { sealStored } from "./seal-stored.ts";

export type BlueprintState = Omit<BlueprintRecord, "id" | "revision" | "version">;

/** Makes a definition the current one. Stored values of fields that it makes secret are encrypted with it. */
export async function putBlueprint(
  changes: ChangeSet,
  current: BlueprintRecord | null,
  definition: Definition,
  state: BlueprintState,
): Promise<BlueprintRecord> {
  const { key, version } = definition;
  if (current?.version !== version) {
    await sealStored(changes, definition);
    changes.keep(definitions, { ...definition, revision: changes.revision });
  }
  const { origin, folder, path, status, problems } = state;
  return changes.put("BLUEPRINT", current, { id: key, version, origin, folder, path, status, problems });
}

/** For the server's own commits, in which one blueprint mustn't hold up the rest. Returns why it was refused. */
export async function tryPutBlueprint(...args: Parameters<typeof putBlueprint>): Promise<Problem | null> {
  try {
    await putBlueprint(...args);
    return null;
  } catch (error) {
    // Thrown at the first secret, before anything of this blueprint is in the change set.
    if (error instanceof ReinsError && error.code === "NO_SECRET_KEY") return error.toProblem();
    throw error;
  }
}
