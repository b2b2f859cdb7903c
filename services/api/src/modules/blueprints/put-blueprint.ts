import type { Problem } from "@reins/agent-defs/internal";
import { hasSecrets, type SettingsSchema } from "@reins/settings";
import type { Definition } from "../../core/definition.ts";
import { ReinsError } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { valuesFor } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { hasAnyKey } from "../../log/filter.ts";
import { definitions } from "../../log/table.ts";
import { sealSecrets, secretOwner } from "../secrets/service.ts";

export type BlueprintState = Omit<BlueprintRecord, "id" | "revision" | "version">;

/** Makes a definition the current one. Stored values of fields that it makes secret are encrypted with it. */
export async function putBlueprint(
  changes: ChangeSet,
  current: BlueprintRecord | null,
  definition: Definition,
  state: BlueprintState,
): Promise<BlueprintRecord> {
  const { key, version, settingsSchema } = definition;
  if (current?.version !== version) {
    if (current && settingsSchema && hasSecrets(settingsSchema))
      await sealStored(changes, key, settingsSchema);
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

/** The changes are derived: a worker may edit no layer, and these keep every value as it is. */
async function sealStored(changes: ChangeSet, key: string, schema: SettingsSchema): Promise<void> {
  const profiles = await changes.findAll("PROFILE", { blueprintKey: key });
  const overrides = await changes.findAll("OVERRIDE", { values: hasAnyKey([key]) });
  changes.derive(() => {
    for (const profile of profiles) {
      const owner = secretOwner("PROFILE", profile.id, key);
      const values = sealSecrets(changes, { owner, schema, values: profile.values });
      changes.put("PROFILE", profile, { ...profile, values });
    }
    for (const override of overrides) {
      const owner = secretOwner("OVERRIDE", override.id, key);
      const values = sealSecrets(changes, { owner, schema, values: valuesFor(override, key) });
      changes.put("OVERRIDE", override, { ...override, values: { ...override.values, [key]: values } });
    }
  });
}
