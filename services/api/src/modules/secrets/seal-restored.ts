import { isDeepStrictEqual } from "node:util";
import { mapSecrets, valueAt, type Values } from "@reins/settings";
import type { LayerRecord, ProfileRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { valuesOf } from "../settings/patch-values.ts";
import { pastSecrecy } from "./secrets-in-the-past.ts";
import { sealSecret, secretOwner } from "./service.ts";

/**
 * Encrypts the settings that a revert brings back from a revision, if they have been secret since. The history
 * masks those, and pushing a version in which they aren't secret mustn't be a way to read them.
 */
export async function sealRestoredSecrets(changes: ChangeSet, revision: number): Promise<void> {
  if (changes.viewer.role === "ADMIN") return;
  const source = { db: changes.db, definitions: changes.context.store.definitions };
  const sealing = ofKind(changes.all, "PROFILE", "OVERRIDE").map(async ({ kind, before, after }) => {
    if (!after) return;
    const sealed = async (key: string): Promise<Values> =>
      (await pastSecrecy(source, key, revision)).reduce(
        (values, schema) =>
          mapSecrets(schema, values, (value, path) =>
            isDeepStrictEqual(valueAt(valuesOf(before, key), path), value)
              ? value
              : sealSecret(changes, secretOwner(kind, after.id, key), value),
          ),
        valuesOf(after, key),
      );
    const entries =
      "scope" in after && Object.keys(after.values).map(async (key) => [key, await sealed(key)]);
    const values: unknown = entries
      ? Object.fromEntries(await Promise.all(entries))
      : await sealed((after as ProfileRecord).blueprintKey);
    changes.put(kind, after, { ...after, values } as LayerRecord);
  });
  await Promise.all(sealing);
}
