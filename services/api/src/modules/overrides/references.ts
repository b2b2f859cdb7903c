import { childPointer } from "@reins/settings";
import { counted, profileNotFound, quote, ReinsError } from "../../core/errors.ts";
import { chosenProfileIds, overrideId } from "../../core/ids.ts";
import type { OverrideRecord, ProfileRecord, Stored } from "../../core/records.ts";
import { withoutBlueprints } from "../../core/tidy-override.ts";
import { anyOf, hasAnyKey, type Filter } from "../../log/filter.ts";
import type { Reference } from "../../log/kind.ts";
import { blueprintInUse, linkToBlueprint } from "../blueprints/references.ts";

/** An override names blueprints by choosing one, and by holding settings for them. */
export const namesBlueprints: Reference<OverrideRecord, "BLUEPRINT"> = {
  to: "BLUEPRINT",
  linksOf: ({ agentBlueprint, values }) => [
    ...(agentBlueprint === null ? [] : [linkToBlueprint(agentBlueprint, "/agent/blueprint")]),
    ...Object.keys(values).map((key) => linkToBlueprint(key, childPointer("/values", key))),
  ],
  filter(blueprints) {
    const keys = blueprints.map(({ id }) => id);
    return [{ agentBlueprint: anyOf(keys) }, { values: hasAnyKey(keys) }];
  },
  inUse: blueprintInUse,
  needsForce: "override",
  onDelete: {
    update: (changes, overrides, keys) =>
      changes.derive(() => {
        for (const override of overrides) {
          const rest = withoutBlueprints(override, keys);
          if (rest) changes.put("OVERRIDE", override, rest);
          else changes.remove("OVERRIDE", [override]);
        }
      }),
  },
};

export const choosesProfile: Reference<OverrideRecord, "PROFILE"> = {
  to: "PROFILE",
  linksOf(override) {
    const { agentBlueprint, agentProfile } = override;
    if (agentBlueprint === null || agentProfile === null) return [];
    return [
      {
        ids: chosenProfileIds(override),
        missing: () => profileNotFound(agentBlueprint, agentProfile, "/agent/profile"),
      },
    ];
  },
  filter: overridesChoosing,
  inUse({ key, blueprintKey }, overrides) {
    const message = `Profile ${quote(key)} of ${quote(blueprintKey)} is chosen by ${counted(overrides.length, "override")}. Choose another there, or delete it with force to fall back to the default.`;
    return new ReinsError("IN_USE", message);
  },
  onDelete: "KEEP",
  unless: "MISSING_PROFILE",
};

/** Finds at least the overrides that choose one of these profiles. */
export function overridesChoosing(profiles: ProfileRecord[]): Filter<OverrideRecord> {
  const projectIds = profiles.map((it) => it.projectId);
  return {
    agentBlueprint: anyOf(profiles.map((it) => it.blueprintKey)),
    agentProfile: anyOf(profiles.map((it) => it.key)),
    projectId: projectIds.includes(null) ? undefined : anyOf(projectIds),
  };
}

/** By their ids, since there can be 100,000 lists or tasks. */
export function overridesOf(scope: "LIST" | "TASK"): (owners: Stored[]) => Filter<OverrideRecord> {
  return (owners) => ({ id: anyOf(owners.map(({ id }) => overrideId(scope, id))) });
}
