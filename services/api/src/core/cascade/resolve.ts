import { readLaunchRules, type Problem } from "@reins/agent-defs/internal";
import { configHash } from "@reins/prompt/hash";
import { childPointer } from "@reins/settings";
import { blueprintWarnings } from "../blueprint-health.ts";
import { DEFAULT_COMMIT_TYPE } from "../commit-types.ts";
import type { Blueprint } from "../definition.ts";
import { labelsOf } from "../display.ts";
import { quote, warning } from "../errors.ts";
import type { ProfileRecord } from "../records.ts";
import { contest, instructionChain } from "./candidates.ts";
import { promptFields } from "./prompt.ts";
import { withReplacedModel } from "./replacements.ts";
import { resolveSettings } from "./settings.ts";
import { nearestFirst, stackLayers, type Stacked } from "./stack.ts";
import type { Candidate, CascadeRequest, EffectiveConfig, Layers, ResolvedAgent } from "./types.ts";
import { fillVariables, readVariables } from "./variables.ts";

/** The cascade: layers in, effective configuration out. */
export function resolve(layers: Layers, request: CascadeRequest): EffectiveConfig {
  const variables = readVariables(request.variables ?? {});
  const stack = stackLayers(layers, request);
  const { agent, overrides, profiles } = stack;
  const blueprint = agent && stack.counts("BLUEPRINT") ? stackedBlueprint(agent.blueprint) : null;
  const list = stack.counts("LIST") ? layers.list : null;

  const settings = resolveSettings(stack);
  const models = withReplacedModel(
    stack.replacements,
    modelCandidates([...overrides, ...profiles, ...(blueprint ? [blueprint] : [])]),
  );
  const appended = [...instructionChain(profiles), ...instructionChain(overrides)];
  const promptParts = fillVariables(
    [
      ...(blueprint?.prompt ? [{ text: blueprint.prompt, layer: blueprint.layer }] : []),
      ...appended.filter(({ used }) => used).map(({ value, layer }) => ({ text: value, layer })),
    ],
    variables,
  );

  const prompt = promptFields(promptParts);

  const behaviour = {
    enabled: agent ? (agent.switchedOn ?? agent.blueprint.enabledByDefault) : true,
    model: models.find(({ used }) => used)?.value ?? null,
    systemPrompt: prompt.systemPrompt,
    tools: blueprint?.tools ?? null,
    disallowedTools: blueprint?.disallowedTools ?? [],
    ...readLaunchRules(blueprint && (agent?.blueprint.frontMatter ?? null)),
    values: settings.values,
    workingDir: list?.workingDir ?? null,
    commitType: list ? (list.defaultCommitType ?? DEFAULT_COMMIT_TYPE) : null,
  };
  return {
    hash: configHash({ blueprintKey: agent?.blueprint.key ?? null, ...behaviour }),
    revision: layers.revision,
    projectId: overrides.at(-1)?.projectId ?? profiles.at(-1)?.projectId ?? null,
    agent: agent && resolvedAgent(agent.blueprint, profiles.toReversed()),
    problems: [
      ...(agent ? [...blueprintWarnings(agent.blueprint), ...agent.problems] : []),
      ...(blueprint?.variables ?? []).filter((name) => !Object.hasOwn(variables, name)).map(missingVariable),
      ...settings.problems,
    ],
    origins: [
      { path: "/agent", candidates: agent?.candidates ?? [] },
      { path: "/model", candidates: models },
      { path: "/instructions", candidates: nearestFirst(appended) },
      ...settings.origins,
    ].filter(({ candidates }) => candidates.length > 0),
    ...behaviour,
    ...prompt,
  };
}

type BlueprintLayer = Stacked<
  Pick<Blueprint, "prompt" | "model" | "tools" | "disallowedTools" | "variables">
>;

function stackedBlueprint({
  key,
  revision,
  prompt,
  model,
  tools,
  disallowedTools,
  variables,
}: Blueprint): BlueprintLayer {
  return { prompt, model, tools, disallowedTools, variables, layer: { kind: "BLUEPRINT", key, revision } };
}

function modelCandidates(stack: Stacked<{ model: string | null; locks?: string[] }>[]): Candidate<string>[] {
  return contest(
    nearestFirst(stack).flatMap(({ layer, model, locks = [] }) =>
      model === null ? [] : [{ layer, value: model, locks: locks.includes("/model") }],
    ),
  );
}

function resolvedAgent(blueprint: Blueprint, profiles: ProfileRecord[]): ResolvedAgent {
  return {
    blueprintKey: blueprint.key,
    blueprintVersion: blueprint.version,
    profileKey: profiles[0]?.key ?? null,
    presentation: { blueprint: labelsOf(blueprint), profiles: profiles.map(labelsOf) },
  };
}

function missingVariable(name: string): Problem {
  const message = `The agent needs the variable ${quote(name)}. Pass it in variables.`;
  return warning("MISSING_VARIABLE", message, childPointer("/variables", name));
}
