import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { childPointer, mapSecrets, type Values } from "@reins/settings";
import { forbidden } from "../../core/access.ts";
import { readAllowedModels } from "../../core/allowed-models.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { profileId, type OverrideAddress } from "../../core/ids.ts";
import { badInput, checkJson, checkKey, type Patch } from "../../core/input.ts";
import { patchLayerFields, setsNothing } from "../../core/layer-fields.ts";
import { patchLocks, type Lockable } from "../../core/locks.ts";
import type { LayerRecord, ProfileRecord, Translation } from "../../core/records.ts";
import { isEmpty, valuesFor } from "../../core/values.ts";
import { findBlueprint } from "../blueprints/find-blueprint.ts";
import { versionHash } from "../blueprints/versions.ts";
import { patchProfileFields } from "../profiles/fields.ts";
import { secrecyOf } from "../settings/patch-values.ts";
import { eachEntry, type Applying } from "./applying.ts";
import type { OverrideEntry, ProfileEntry, ProjectEntry } from "./format.ts";
import { keepSecrets } from "./keep-secrets.ts";
import { DOCUMENT } from "./read-document.ts";

/** The entry is all that the document sets in the override. Null removes it, but for secrets and what is omitted. */
export async function putOverride(
  applying: Applying,
  address: OverrideAddress,
  given: OverrideEntry | null,
  pointer: string | null,
): Promise<Problem[]> {
  const entry = given ?? {};
  const stored = applying.stored("OVERRIDE", address.id);
  const sent = entry.values ?? new Map<string, Values>();
  const keys = [...new Set([...sent.keys(), ...Object.keys(stored?.values ?? {})])];
  const values: [string, Values][] = [];
  const warnings: Problem[] = [];
  for (const key of keys) {
    const kept = await withSecrets(
      applying,
      { key, version: null },
      sent.get(key) ?? {},
      stored ? valuesFor(stored, key) : {},
      childPointer("/values", key),
    );
    if (!isEmpty(kept.values)) values.push([key, kept.values]);
    warnings.push(...kept.warnings);
  }
  const asSent = {
    ...address,
    ...patchLayerFields(
      {
        ...entry,
        parameters: { set: entry.parameters },
        instructions: instructionsFor(applying, address.projectId, entry, stored),
      },
      null,
    ),
    agentBlueprint: entry.agent?.blueprint ?? null,
    agentProfile: entry.agent?.profile ?? null,
    allowedModels: readAllowedModels(entry.allowedModels) ?? null,
    values: Object.fromEntries(sent),
  };
  const locked = withLocks(asSent, Object.fromEntries(values), entry.locks);
  if (entry.agent?.profileIsMissing) applying.missingProfiles.add(address.id);
  const draft = setsNothing(locked.draft) ? null : locked.draft;
  const silentOn = omitted(applying, address.projectId, entry);
  applying.wish({ kind: "OVERRIDE", id: address.id, draft, pointer, removes: given === null, silentOn });
  return [...unlessSecretStays(applying, "OVERRIDE", address.id, pointer, warnings), ...locked.warnings];
}

export function putProfiles(
  applying: Applying,
  projectId: string | null,
  entries: ProjectEntry["profiles"],
  pointer: string,
): Promise<void> {
  return eachEntry(entries, pointer, (blueprintKey, profiles, groupPointer) => {
    const [named] = [...profiles].find(([, entry]) => entry?.isDefault) ?? [];
    const stored = applying.storedDefaults.get(profileId(projectId, blueprintKey, ""));
    const hasOtherDefault = named !== undefined || (stored !== undefined && !profiles.has(stored));
    return eachEntry(profiles, groupPointer, (key, entry, at) =>
      applying.at(at, () => {
        if (entry?.isDefault && key !== named)
          throw badInput("/isDefault", `is true for ${quote(named ?? "")} too. Only one can be the default.`);
        const isDefault = entry?.isDefault ?? (key === "default" && !hasOtherDefault);
        return putProfile(
          applying,
          { id: profileId(projectId, blueprintKey, key), projectId, blueprintKey, key, isDefault },
          entry ?? {},
          at,
        );
      }),
    );
  });
}

async function putProfile(
  applying: Applying,
  address: Pick<ProfileRecord, "id" | "projectId" | "blueprintKey" | "key" | "isDefault">,
  entry: ProfileEntry,
  pointer: string,
): Promise<Problem[]> {
  checkKey(address.key, "/key");
  const stored = applying.stored("PROFILE", address.id);
  const instructions = instructionsFor(applying, address.projectId, entry, stored);
  const translations = [...(entry.translations ?? [])].map(([locale, texts]) => ({ locale, ...texts }));
  const asSent = {
    ...address,
    ...patchProfileFields(
      { ...entry, parameters: { set: entry.parameters }, instructions, translations },
      null,
    ),
    values: entry.values ?? {},
  };
  asSent.blueprintVersion &&= await versionHash(
    applying.changes,
    address.blueprintKey,
    asSent.blueprintVersion,
  );
  // A mapping has no order, so the stored one stands.
  if (stored && isDeepStrictEqual(byLocale(stored.translations), byLocale(asSent.translations)))
    asSent.translations = stored.translations;

  const kept = await withSecrets(
    applying,
    { key: address.blueprintKey, version: asSent.blueprintVersion },
    asSent.values,
    stored?.values ?? {},
    "/values",
  );
  const locked = withLocks(asSent, kept.values, entry.locks);
  const silentOn = omitted(applying, address.projectId, entry);
  applying.wish({ kind: "PROFILE", id: address.id, draft: locked.draft, pointer, silentOn });
  return [...unlessSecretStays(applying, "PROFILE", address.id, pointer, kept.warnings), ...locked.warnings];
}

/** Holds back the warnings of removed secrets, since the merge may keep what holds one. Returns the others. */
function unlessSecretStays(
  applying: Applying,
  kind: "OVERRIDE" | "PROFILE",
  id: string,
  pointer: string | null,
  warnings: Problem[],
): Problem[] {
  const problems = warnings.filter(({ code }) => code === "SECRET_REMOVED");
  if (problems.length > 0) applying.secretWarnings.push({ kind, id, pointer: pointer ?? DOCUMENT, problems });
  return warnings.filter((it) => !problems.includes(it));
}

export function hidesInstructions({ changes, document }: Applying, projectId: string | null): boolean {
  return (
    projectId === null &&
    (changes.viewer.hidePrompts || (document.omits?.includes("globalInstructions") ?? false))
  );
}

function omitted(
  applying: Applying,
  projectId: string | null,
  entry: { instructions?: Patch<string> },
): string[] {
  return entry.instructions == null && hidesInstructions(applying, projectId) ? ["instructions"] : [];
}

function byLocale(translations: Translation[]): Map<string, Translation> {
  return new Map(translations.map((translation) => [translation.locale, translation]));
}

/** Refused also where the text is the stored one, or the answer would confirm a guess. */
function instructionsFor(
  applying: Applying,
  projectId: string | null,
  { instructions }: { instructions?: Patch<string> },
  stored: LayerRecord | null,
): Patch<string> {
  if (!hidesInstructions(applying, projectId)) return instructions;
  if (instructions == null) return stored?.instructions;
  if (applying.changes.viewer.hidePrompts)
    throw forbidden(
      "This token can't read global instructions, so it can't apply them. Leave them out.",
      "/instructions",
    );
  return instructions;
}

/** The locks are checked against the entry. Then those go that hold a secret which this server lacks. */
function withLocks<Layer extends Lockable>(
  asSent: Layer,
  values: Layer["values"],
  sent: Patch<string[]>,
): { draft: Layer; warnings: Problem[] } {
  const draft = { ...asSent, values, locks: patchLocks(sent ?? null, asSent).locks };
  const { locks, warnings } = patchLocks(undefined, draft);
  return { draft: { ...draft, locks }, warnings };
}

async function withSecrets(
  { changes }: Applying,
  { key, version }: { key: string; version: string | null },
  sent: Values,
  stored: Values,
  path: string,
): Promise<ReturnType<typeof keepSecrets>> {
  if (isEmpty(sent) && isEmpty(stored)) return { values: {}, warnings: [] };
  checkJson(sent, path);
  const blueprint = await findBlueprint(changes, key, version);
  // A literal in a query has no prototype, which would count as a difference.
  const plain = JSON.parse(JSON.stringify(sent)) as Values;
  const kept = keepSecrets(blueprint?.settingsSchema ?? null, plain, stored, path);
  if (!blueprint || isDeepStrictEqual(kept.values, stored)) return kept;
  for (const schema of await secrecyOf(changes, blueprint)) {
    mapSecrets(schema, sent, (_value, at) => {
      const message =
        "This is a secret, which doesn't belong in a document. Take it out, and enter it in the agent's settings.";
      throw new ReinsError("BAD_USER_INPUT", message, path + at);
    });
  }
  return kept;
}
