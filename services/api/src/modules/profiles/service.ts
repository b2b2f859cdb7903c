import type { ValuesPatch } from "@reins/settings";
import { and, eq } from "drizzle-orm";
import { readLayers } from "../../configs/layers.ts";
import type { Ability } from "../../core/access.ts";
import { blueprintWarnings } from "../../core/blueprint-health.ts";
import { valuesBeneathProfile } from "../../core/cascade/settings.ts";
import { blueprintOf, stackWithProfile } from "../../core/cascade/stack.ts";
import { quote } from "../../core/errors.ts";
import { profileId } from "../../core/ids.ts";
import { checkKey, patched, type Patch } from "../../core/input.ts";
import { unknownModelWarnings } from "../../core/layer-fields.ts";
import { patchLocks } from "../../core/locks.ts";
import { patchProfileFields, type ProfileFieldsInput } from "../../core/record-fields.ts";
import type { ProfileRecord } from "../../core/records.ts";
import { checkPin } from "../../features/check-links.ts";
import {
  checkExpectedRevision,
  checkUnused,
  write,
  type Deleted,
  type GuardedInput,
  type Written,
} from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { findRecord, projectIdOf, requireBlueprint } from "../../log/lookups.ts";
import { overrides } from "../overrides/table.ts";
import { secretOwner } from "../secrets/service.ts";
import { patchValues } from "../settings/patch-values.ts";
import { belongsTo, type ProfileAddress } from "./read-profiles.ts";
import { profiles } from "./table.ts";

interface SaveProfileInput extends ProfileAddress, GuardedInput, ProfileFieldsInput {
  isDefault?: Patch<boolean>;
  values?: Patch<ValuesPatch>;
}

function describe({ key, blueprint }: ProfileAddress): string {
  return `Profile ${quote(key)} of ${quote(blueprint)}`;
}

function abilityFor({ project }: ProfileAddress): Ability {
  return project == null ? "editGlobal" : "edit";
}

export function saveProfile(
  context: Context,
  input: SaveProfileInput,
): Promise<Written<{ profile: ProfileRecord }>> {
  return write(context, abilityFor(input), input, async (tx, changes) => {
    checkKey(input.key, "/key");
    const projectId = await projectIdOf(tx, context.viewer, input.project);
    const blueprint = await requireBlueprint(tx, input.blueprint);
    const id = profileId(projectId, blueprint.id, input.key);
    const before = await findRecord(tx, "PROFILE", id);
    checkExpectedRevision(input, before, describe(input), { profile: before });

    const [formerDefault] = await tx
      .select()
      .from(profiles)
      .where(
        and(belongsTo(projectId), eq(profiles.blueprintKey, blueprint.id), eq(profiles.isDefault, true)),
      );
    const startsAsDefault = input.key === "default" && !formerDefault;
    const isDefault = patched(input.isDefault, before?.isDefault ?? startsAsDefault) ?? false;
    if (isDefault && formerDefault && formerDefault.id !== id) {
      changes.put("PROFILE", formerDefault, { ...formerDefault, isDefault: false });
    }

    const draft = {
      id,
      revision: changes.revision,
      projectId,
      blueprintKey: blueprint.id,
      key: input.key,
      isDefault,
      ...patchProfileFields(input, before),
      values: input.values === null ? {} : (before?.values ?? {}),
    };
    const pin = draft.blueprintVersion;
    await checkPin(context.store, tx, draft);
    const warnings = [
      ...unknownModelWarnings(input.model, context.models.known()),
      ...blueprintWarnings(blueprint),
    ];
    if (input.values) {
      const scope = { project: input.project, blueprint: blueprint.id, blueprintVersion: pin };
      const layers = await readLayers(context.store, tx, scope);
      const saved = await patchValues(context, tx, changes, {
        owner: secretOwner("PROFILE", id, blueprint.id),
        blueprint: blueprintOf(stackWithProfile(layers, draft)),
        inherited: valuesBeneathProfile(layers, draft),
        stored: draft.values,
        patch: input.values,
        path: "/values",
      });
      draft.values = saved.values;
      warnings.push(...saved.warnings);
    }
    const { locks, warnings: unlocked } = patchLocks(input.locks, draft);
    return {
      profile: changes.put("PROFILE", before, { ...draft, locks }),
      warnings: [...warnings, ...unlocked],
    };
  });
}

/** Overrides that choose the profile are left as they are. The cascade passes their choice over, and says so. */
export function deleteProfile(
  context: Context,
  input: ProfileAddress & GuardedInput & { force?: boolean | null },
): Promise<Deleted> {
  return write(context, abilityFor(input), input, async (tx, changes) => {
    const projectId = await projectIdOf(tx, context.viewer, input.project);
    const profile = await findRecord(tx, "PROFILE", profileId(projectId, input.blueprint, input.key));
    checkExpectedRevision(input, profile, describe(input));
    if (!profile) return { deleted: false };

    if (!input.force) {
      const choosingIt = and(
        eq(overrides.agentBlueprint, profile.blueprintKey),
        eq(overrides.agentProfile, profile.key),
        projectId === null ? undefined : eq(overrides.projectId, projectId),
      );
      checkUnused(
        { override: await tx.$count(overrides, choosingIt) },
        (found) =>
          `${describe(input)} is chosen by ${found}. Choose another there, or pass force to fall back to the default.`,
      );
    }
    changes.remove("PROFILE", [profile]);
    return { deleted: true };
  });
}
