import type { OverrideRecord, ProfileRecord } from "../records.ts";
import { chooseAgent, type ChosenAgent, type StoredChoice } from "./choose-agent.ts";
import { LAYER_KINDS, type CascadeRequest, type Layer, type LayerKind, type Layers } from "./types.ts";

export type Stacked<Fields> = Fields & { layer: Layer };

/** The layers that apply to a request. Each list has the furthest first. */
export interface Stack {
  agent: ChosenAgent | null;
  overrides: Stacked<OverrideRecord>[];
  profiles: Stacked<ProfileRecord>[];
  /** False for the layers that `beneath` leaves out. */
  counts(kind: LayerKind): boolean;
}

export function stackLayers(layers: Layers, request: CascadeRequest): Stack {
  const counts = (kind: LayerKind): boolean => !request.beneath || isFurther(kind, request.beneath);
  const overrides = layers.overrides
    .filter((override) => counts(override.scope))
    .map((override) => stackedOverride(override, layers.projectKey));
  // The request says which agent an editor is looking at, so it counts beneath any stored layer.
  const agent = chooseAgent(layers, request.beneath === "REQUEST" ? {} : request, storedChoices(overrides));
  const profiles = stackedProfiles(agent).filter((profile) => counts(profile.layer.kind));
  return { agent, overrides, profiles, counts };
}

export function isFurther(kind: LayerKind, than: LayerKind): boolean {
  return LAYER_KINDS.indexOf(kind) < LAYER_KINDS.indexOf(than);
}

export function nearestFirst<Item extends { layer: Layer }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => (isFurther(a.layer.kind, b.layer.kind) ? 1 : -1));
}

function stackedOverride(override: OverrideRecord, projectKey: string | null): Stacked<OverrideRecord> {
  const key = override.scope === "PROJECT" ? projectKey : (override.taskKey ?? override.listKey);
  return { ...override, layer: { kind: override.scope, key, revision: override.revision } };
}

function stackedProfiles(agent: ChosenAgent | null): Stacked<ProfileRecord>[] {
  return [agent?.globalProfile, agent?.projectProfile]
    .filter((profile) => profile !== undefined)
    .map((profile) => {
      const kind = profile.projectId === null ? "GLOBAL_PROFILE" : "PROJECT_PROFILE";
      return { ...profile, layer: { kind, key: profile.key, revision: profile.revision } };
    });
}

function storedChoices(overrides: Stacked<OverrideRecord>[]): StoredChoice[] {
  return nearestFirst(overrides).flatMap(({ layer, agentBlueprint, agentProfile }) =>
    agentBlueprint === null
      ? []
      : [{ layer, value: { blueprintKey: agentBlueprint, profileKey: agentProfile } }],
  );
}
