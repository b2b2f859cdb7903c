import type { Blueprint } from "../definition.ts";
import type { OverrideRecord, ProfileRecord } from "../records.ts";
import type { Offer } from "./candidates.ts";
import { chooseAgent, type ChosenAgent } from "./choose-agent.ts";
import {
  LAYER_KINDS,
  type AgentChoice,
  type CascadeRequest,
  type Layer,
  type LayerKind,
  type Layers,
} from "./types.ts";

export type Stacked<Fields> = Fields & { layer: Layer };

/** The layers that apply to a request. Each list has the furthest first. */
export interface Stack {
  agent: ChosenAgent | null;
  overrides: Stacked<OverrideRecord>[];
  profiles: Stacked<ProfileRecord>[];
  replacements: Layers["replacements"];
  /** False for the layers that `beneath` leaves out. */
  counts: (kind: LayerKind) => boolean;
}

export function stackLayers(layers: Layers, request: CascadeRequest): Stack {
  const counts = (kind: LayerKind): boolean => !request.beneath || isFurther(kind, request.beneath);
  const overrides = layers.overrides
    .filter((override) => counts(override.scope))
    .map((override) => stackedOverride(override, layers.projectKey));
  // The request says which agent an editor is looking at, so it counts beneath any stored layer.
  const agent = chooseAgent(layers, request.beneath === "REQUEST" ? {} : request, storedChoices(overrides));
  const profiles = stackedProfiles(agent).filter((profile) => counts(profile.layer.kind));
  const pin = profiles.findLast((profile) => profile.blueprintVersion !== null)?.blueprintVersion;
  if (agent && pin) agent.blueprint = agent.pinnedAt(pin);
  const replacements = counts("MODEL_REPLACEMENT") ? layers.replacements : new Map<string, never>();
  return { agent, overrides, profiles, replacements, counts };
}

/** The stack of which a profile is the nearest profile, once it is stored. */
export function stackWithProfile(layers: Layers, profile: ProfileRecord): Stack {
  const agent = layers.agent(profile.blueprintKey);
  const withProfile = agent && {
    ...agent,
    profiles: [...agent.profiles.filter(({ id }) => id !== profile.id), profile],
  };
  return stackLayers(
    { ...layers, agent: () => withProfile },
    { blueprint: profile.blueprintKey, profile: profile.key },
  );
}

/** The stack once a list's or task's override is stored. Its own choice of profile counts, which `beneath` would drop. */
export function stackWithOverride(layers: Layers, override: OverrideRecord, blueprint: string): Stack {
  const overrides = [...layers.overrides.filter(({ id }) => id !== override.id), override];
  return stackLayers({ ...layers, overrides }, { blueprint });
}

type BlueprintLayer = Stacked<
  Pick<
    Blueprint,
    | "prompt"
    | "messages"
    | "model"
    | "fallbackModels"
    | "parameters"
    | "outputSchema"
    | "tools"
    | "disallowedTools"
    | "variables"
    | "frontMatter"
  >
>;

/** Null without an agent, and beneath the blueprint. */
export function blueprintLayer({ agent, counts }: Stack): BlueprintLayer | null {
  if (!agent || !counts("BLUEPRINT")) return null;
  const { key, revision, prompt, messages, model, fallbackModels, parameters, outputSchema } =
    agent.blueprint;
  const { tools, disallowedTools, variables, frontMatter } = agent.blueprint;
  const layer: Layer = { kind: "BLUEPRINT", key, revision };
  return {
    prompt,
    messages,
    model,
    fallbackModels,
    parameters,
    outputSchema,
    tools,
    disallowedTools,
    variables,
    frontMatter,
    layer,
  };
}

/** For a stack whose request named a blueprint. */
export function blueprintOf({ agent }: Stack): Blueprint {
  if (!agent) throw new Error("The stack has no agent.");
  return agent.blueprint;
}

export function kindOfProfile({ projectId }: Pick<ProfileRecord, "projectId">): LayerKind {
  return projectId === null ? "GLOBAL_PROFILE" : "PROJECT_PROFILE";
}

export function isFurther(kind: LayerKind, than: LayerKind): boolean {
  return LAYER_KINDS.indexOf(kind) < LAYER_KINDS.indexOf(than);
}

export function nearestFirst<Item extends { layer: Layer }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => (isFurther(a.layer.kind, b.layer.kind) ? 1 : -1));
}

function stackedOverride(override: OverrideRecord, projectKey: string | null): Stacked<OverrideRecord> {
  const key = override.scope === "PROJECT" ? projectKey : (override.taskKey ?? override.listKey);
  return { layer: { kind: override.scope, key, revision: override.revision }, ...override };
}

function stackedProfiles(agent: ChosenAgent | null): Stacked<ProfileRecord>[] {
  return [agent?.globalProfile, agent?.projectProfile]
    .filter((profile) => profile !== undefined)
    .map((profile) => ({
      layer: { kind: kindOfProfile(profile), key: profile.key, revision: profile.revision },
      ...profile,
    }));
}

function storedChoices(overrides: Stacked<OverrideRecord>[]): Offer<AgentChoice>[] {
  return nearestFirst(overrides).flatMap(({ layer, agentBlueprint, agentProfile, locks }) =>
    agentBlueprint === null
      ? []
      : [
          {
            layer,
            value: { blueprintKey: agentBlueprint, profileKey: agentProfile },
            locks: locks.includes("/agent"),
          },
        ],
  );
}
