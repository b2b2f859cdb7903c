import type { Problem } from "@reins/agent-defs";
import { blueprintWarnings } from "../blueprint-health.ts";
import { DEFAULT_COMMIT_TYPE } from "../commit-types.ts";
import { quote, warning } from "../errors.ts";
import { contentHash } from "../hash.ts";
import { pointerTo } from "../input.ts";
import type { LayerFields, OverrideRecord, ProfileRecord } from "../records.ts";
import { chooseAgent, type ChosenAgent, type StoredChoice } from "./choose-agent.ts";
import { fillPlaceholders, PART_SEPARATOR, readVariables } from "./placeholders.ts";
import {
  LAYER_KINDS,
  type Candidate,
  type CascadeRequest,
  type EffectiveConfig,
  type Layer,
  type LayerKind,
  type Layers,
  type PromptPart,
  type ResolvedAgent,
} from "./types.ts";

type Stacked<Fields = LayerFields> = Fields & { layer: Layer };

/** The cascade: layers in, effective configuration out. */
export function resolve(layers: Layers, request: CascadeRequest): EffectiveConfig {
  const counts = (kind: LayerKind): boolean => !request.beneath || rank(kind) < rank(request.beneath);
  const variables = readVariables(request.variables ?? {});

  const overrides = layers.overrides
    .filter((override) => counts(override.scope))
    .map((override) => stackedOverride(override, layers.projectKey));
  // The request says which agent an editor is looking at, so it counts beneath any stored layer.
  const agent = chooseAgent(layers, request.beneath === "REQUEST" ? {} : request, storedChoices(overrides));
  const profiles = stackedProfiles(agent).filter((profile) => counts(profile.layer.kind));
  const blueprint = agent && counts("BLUEPRINT") ? stackedBlueprint(agent) : null;
  const list = counts("LIST") ? layers.list : null;

  const models = modelCandidates([...overrides, ...profiles, ...(blueprint ? [blueprint] : [])]);
  const appended = [...instructionChain(profiles), ...instructionChain(overrides)];
  const promptParts = fillPlaceholders(
    [
      ...(blueprint ? [{ text: blueprint.prompt, layer: blueprint.layer }] : []),
      ...appended.filter(({ used }) => used).map(({ value, layer }) => ({ text: value, layer })),
    ],
    variables,
  );

  const behaviour = {
    enabled: agent ? (agent.switchedOn ?? agent.blueprint.enabledByDefault) : true,
    model: models[0]?.value ?? null,
    systemPrompt: joined(promptParts),
    tools: blueprint?.tools ?? null,
    disallowedTools: blueprint?.disallowedTools ?? [],
    workingDir: list?.workingDir ?? null,
    commitType: list ? (list.defaultCommitType ?? DEFAULT_COMMIT_TYPE) : null,
  };
  return {
    ...behaviour,
    hash: contentHash({
      ...behaviour,
      blueprintKey: agent?.blueprint.key ?? null,
      tools: behaviour.tools && asSet(behaviour.tools),
      disallowedTools: asSet(behaviour.disallowedTools),
    }),
    revision: layers.revision,
    agent: agent && resolvedAgent(agent, profiles.toReversed()),
    basePrompt: joined(promptParts.filter(({ layer }) => layer.kind === "BLUEPRINT")),
    instructions: joined(promptParts.filter(({ layer }) => layer.kind !== "BLUEPRINT")),
    promptParts,
    problems: [
      ...(agent ? [...blueprintWarnings(agent.blueprint), ...agent.problems] : []),
      ...(blueprint?.variables ?? []).filter((name) => !variables.has(name)).map(missingVariable),
    ],
    origins: [
      { path: "/agent", candidates: agent?.candidates ?? [] },
      { path: "/model", candidates: models },
      { path: "/instructions", candidates: nearestFirst(appended) },
    ].filter(({ candidates }) => candidates.length > 0),
  };
}

function rank(kind: LayerKind): number {
  return LAYER_KINDS.indexOf(kind);
}

function nearestFirst<Item extends { layer: Layer }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => rank(b.layer.kind) - rank(a.layer.kind));
}

function stackedOverride(override: OverrideRecord, projectKey: string | null): Stacked<OverrideRecord> {
  const key = override.scope === "PROJECT" ? projectKey : (override.taskKey ?? override.listKey);
  return { ...override, layer: { kind: override.scope, key, revision: override.revision } };
}

function stackedBlueprint({ blueprint }: ChosenAgent): Stacked<ChosenAgent["blueprint"]> {
  return { ...blueprint, layer: { kind: "BLUEPRINT", key: blueprint.key, revision: blueprint.revision } };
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

function modelCandidates(stack: Stacked<{ model: string | null }>[]): Candidate<string>[] {
  return nearestFirst(stack)
    .flatMap(({ layer, model }) => (model === null ? [] : [{ layer, value: model }]))
    .map((candidate, index) => ({ ...candidate, used: index === 0 }));
}

/** Furthest first. The nearest layer that doesn't keep what it inherits hides all before it. */
function instructionChain(chain: Stacked[]): Candidate<string>[] {
  const links = chain.flatMap(({ layer, instructions, keepInherited }) =>
    instructions === null ? [] : [{ layer, value: instructions, keepInherited }],
  );
  const start = links.findLastIndex((link) => !link.keepInherited);
  return links.map(({ layer, value }, index) => ({ layer, value, used: index >= start }));
}

function resolvedAgent({ blueprint }: ChosenAgent, profiles: ProfileRecord[]): ResolvedAgent {
  return {
    blueprintKey: blueprint.key,
    blueprintVersion: blueprint.version,
    profileKey: profiles[0]?.key ?? null,
    presentation: { blueprint, profiles },
  };
}

function joined(parts: PromptPart[]): string | null {
  return parts.length > 0 ? parts.map((part) => part.text).join(PART_SEPARATOR) : null;
}

function asSet(names: string[]): string[] {
  return [...new Set(names)].sort();
}

function missingVariable(name: string): Problem {
  const message = `The agent needs the variable ${quote(name)}. Pass it in variables.`;
  return warning("MISSING_VARIABLE", message, pointerTo("/variables", name));
}
