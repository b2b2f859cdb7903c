import type { ValuesPatch } from "@reins/settings";
import { layersWith } from "../../configs/around-changes.ts";
import type { Ability } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { profileId } from "../../core/ids.ts";
import { checkKey, patched, type Patch } from "../../core/input.ts";
import { patchLocks } from "../../core/locks.ts";
import type { ProfileRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { requireBlueprint } from "../blueprints/find-blueprint.ts";
import { versionHash } from "../blueprints/versions.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { patchValues, valuesWrite } from "../settings/patch-values.ts";
import { patchProfileFields, type ProfileFieldsInput } from "./fields.ts";
import type { ProfileAddress } from "./read-profiles.ts";

export interface GuardedAddress extends ProfileAddress, GuardedInput {
  expectedGlobalRevision?: number | null;
}

interface SaveProfileInput extends GuardedAddress, ProfileFieldsInput {
  isDefault?: Patch<boolean>;
  expectedDefaultRevision?: number | null;
  values?: Patch<ValuesPatch>;
}

function describe({ key, blueprint }: ProfileAddress): string {
  return `Profile ${quote(key)} of ${quote(blueprint)}`;
}

export function abilityFor({ project }: ProfileAddress): Ability {
  return project == null ? "editGlobal" : "edit";
}

/** Checks what a write expects of the addressed profile, and of the global one with its key. */
export async function checkRevisions(
  changes: ChangeSet,
  input: GuardedAddress,
  projectId: string | null,
): Promise<void> {
  const profile = await changes.find("PROFILE", profileId(projectId, input.blueprint, input.key));
  checkExpectedRevision(input, profile, describe(input), { profile });
  if (input.expectedGlobalRevision == null) return;
  const global = await changes.find("PROFILE", profileId(null, input.blueprint, input.key));
  const subject = `Global profile ${quote(input.key)} of ${quote(input.blueprint)}`;
  checkExpectedRevision({ expectedRevision: input.expectedGlobalRevision }, global, subject, { profile });
}

export async function saveProfile(
  changes: ChangeSet,
  input: SaveProfileInput,
): Promise<{ profile: ProfileRecord }> {
  checkKey(input.key, "/key");
  const projectId = await projectIdOf(changes, changes.viewer, input.project);
  const { id: blueprintKey } = await requireBlueprint(changes, input.blueprint);
  const id = profileId(projectId, blueprintKey, input.key);
  const current = await changes.find("PROFILE", id);
  await checkRevisions(changes, input, projectId);

  const [formerDefault] = await changes.findAll("PROFILE", { projectId, blueprintKey, isDefault: true });
  checkExpectedRevision(
    { expectedRevision: input.expectedDefaultRevision },
    formerDefault ?? null,
    `The default profile of ${quote(blueprintKey)}`,
    { profile: current },
  );
  const startsAsDefault = input.key === "default" && !formerDefault;
  const isDefault = patched(input.isDefault, current?.isDefault ?? startsAsDefault) ?? false;
  if (isDefault && formerDefault && formerDefault.id !== id)
    changes.put("PROFILE", formerDefault, { ...formerDefault, isDefault: false });

  const draft = {
    id,
    revision: changes.revision,
    projectId,
    blueprintKey,
    key: input.key,
    isDefault,
    ...patchProfileFields(input, current),
    values: input.values === null ? {} : (current?.values ?? {}),
  };
  draft.blueprintVersion &&= await versionHash(changes, blueprintKey, draft.blueprintVersion);
  if (input.values) {
    const scope = {
      project: input.project,
      blueprint: blueprintKey,
      blueprintVersion: draft.blueprintVersion,
    };
    const layers = (await layersWith(changes, [scope]))(scope);
    const patched = await patchValues(changes, valuesWrite(layers, draft, blueprintKey), input.values);
    draft.values = patched.values;
    changes.findings.warn(patched.warnings);
  }
  const { locks, warnings } = patchLocks(input.locks, draft);
  changes.findings.warn(warnings);
  return { profile: changes.put("PROFILE", current, { ...draft, locks }) };
}

/** Overrides that choose the profile are left as they are. The cascade passes their choice over, and says so. */
export async function deleteProfile(
  changes: ChangeSet,
  input: ProfileAddress & GuardedInput & { force?: boolean | null },
): Promise<{ deleted: boolean }> {
  const projectId = await projectIdOf(changes, changes.viewer, input.project);
  const profile = await changes.find("PROFILE", profileId(projectId, input.blueprint, input.key));
  checkExpectedRevision(input, profile, describe(input));
  if (input.force) changes.allow("MISSING_PROFILE");
  changes.remove("PROFILE", [profile]);
  return { deleted: profile !== null };
}
