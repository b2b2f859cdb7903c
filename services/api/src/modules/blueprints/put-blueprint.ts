import type { Problem } from "@reins/agent-defs";
import { hasSecrets, type SettingsSchema } from "@reins/settings";
import { eq, sql, type SQL } from "drizzle-orm";
import type { Definition } from "../../core/definition.ts";
import { ReinsError } from "../../core/errors.ts";
import type { Keyring } from "../../core/keyring.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { valuesFor } from "../../core/values.ts";
import type { Db } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { definitions } from "../../log/table.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { sealSecrets, secretOwner } from "../secrets/service.ts";

export type BlueprintState = Omit<BlueprintRecord, "id" | "revision" | "version">;

export function holdsValuesFor(blueprintKey: string): SQL {
  return sql`${overrides.values} ? ${blueprintKey}`;
}

/** Makes a definition the current one. Stored values of fields that it makes secret are encrypted with it. */
export async function putBlueprint(
  keyring: Keyring,
  tx: Db,
  changes: ChangeSet,
  {
    before,
    definition,
    state,
  }: { before: BlueprintRecord | null; definition: Definition; state: BlueprintState },
): Promise<BlueprintRecord> {
  const { key, version, settingsSchema } = definition;
  if (before?.version !== version) {
    if (before && settingsSchema && hasSecrets(settingsSchema))
      await sealStored(keyring, tx, changes, key, settingsSchema);
    changes.keep(definitions, { ...definition, revision: changes.revision });
  }
  const { origin, folder, path, status, problems } = state;
  return changes.put("BLUEPRINT", before, { id: key, version, origin, folder, path, status, problems });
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

async function sealStored(
  keyring: Keyring,
  tx: Db,
  changes: ChangeSet,
  key: string,
  schema: SettingsSchema,
): Promise<void> {
  for (const profile of await tx.select().from(profiles).where(eq(profiles.blueprintKey, key))) {
    const owner = secretOwner("PROFILE", profile.id, key);
    const values = sealSecrets(keyring, changes, { owner, schema, values: profile.values });
    changes.put("PROFILE", profile, { ...profile, values });
  }
  for (const stored of await tx.select().from(overrides).where(holdsValuesFor(key))) {
    // Another blueprint in this same commit may have sealed its own share of the override already.
    const override = changes.latest("OVERRIDE", stored);
    const owner = secretOwner("OVERRIDE", override.id, key);
    const values = sealSecrets(keyring, changes, { owner, schema, values: valuesFor(override, key) });
    changes.put("OVERRIDE", stored, { ...override, values: { ...override.values, [key]: values } });
  }
}
