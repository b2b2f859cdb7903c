import { hasSecrets, mapSecrets, type SettingsSchema } from "@reins/settings";
import type { Definition } from "../../core/definition.ts";
import type { LayerRecord, Stored } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { hasAnyKey } from "../../log/filter.ts";
import { ofKind } from "../../log/kind.ts";
import { sealProposed } from "../proposals/seal-proposed.ts";
import { sealSecret, secretOwner } from "../secrets/service.ts";
import { valuesOf } from "../settings/patch-values.ts";

/** The records whose whole change is that their values are encrypted. */
const onlySealed = new WeakSet<Stored>();

/** For a set that has put blueprints' records without putBlueprint(), as a revert and a release do. */
export async function sealForNewVersions(changes: ChangeSet): Promise<void> {
  for (const { before, after } of ofKind(changes.all, "BLUEPRINT")) {
    const definition =
      after && before?.version !== after.version && (await changes.definition(after.version));
    if (definition) await sealStored(changes, definition);
  }
}

/**
 * Encrypts the stored values of the fields that a version makes secret. The changes are derived: a worker may edit
 * no layer, and these keep every value as it is. A proposed version makes nothing secret until its release.
 */
export async function sealStored(changes: ChangeSet, { key, settingsSchema }: Definition): Promise<void> {
  if (changes.proposal || !settingsSchema || !hasSecrets(settingsSchema)) return;
  const seal = sealer(changes, key, settingsSchema);
  const layers = [
    ...(await changes.findAll("PROFILE", { blueprintKey: key })),
    ...(await changes.findAll("OVERRIDE", { values: hasAnyKey([key]) })),
  ];
  await sealProposed(changes, key, seal);
  changes.allow("ONLY_SEALED", (record) => onlySealed.has(record));
  changes.derive(() => {
    for (const layer of layers) {
      const isUntouched = !changes.changeTo(kindOf(layer), layer.id) || onlySealed.has(layer);
      const sealed = changes.put(kindOf(layer), layer, seal(layer));
      if (isUntouched && sealed !== layer) onlySealed.add(sealed);
    }
  });
}

const kindOf = (layer: LayerRecord): "OVERRIDE" | "PROFILE" => ("scope" in layer ? "OVERRIDE" : "PROFILE");

/** A value that a record and its proposals share gets one placeholder, so that it goes on being the same in all. */
function sealer(
  changes: ChangeSet,
  key: string,
  schema: SettingsSchema,
): (layer: LayerRecord) => LayerRecord {
  const placeholders = new Map<string, unknown>();
  return (layer) => {
    const owner = secretOwner(kindOf(layer), layer.id, key);
    const sealed = mapSecrets(schema, valuesOf(layer, key), (value, path) => {
      const name = JSON.stringify([owner, path, value]);
      if (!placeholders.has(name)) placeholders.set(name, sealSecret(changes, owner, value));
      return placeholders.get(name);
    });
    if (!("scope" in layer)) return { ...layer, values: sealed };
    return Object.hasOwn(layer.values, key)
      ? { ...layer, values: { ...layer.values, [key]: sealed } }
      : layer;
  };
}
