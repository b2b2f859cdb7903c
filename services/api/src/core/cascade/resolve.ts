import { readLaunchRules, type Problem } from "@reins/agent-defs/internal";
import { configHash } from "@reins/prompt/hash";
import { childPointer } from "@reins/settings";
import { blueprintWarnings } from "../blueprint-health.ts";
import { DEFAULT_COMMIT_TYPE } from "../commit-types.ts";
import type { Blueprint } from "../definition.ts";
import { labelsOf } from "../display.ts";
import { quote, warning } from "../errors.ts";
import type { ProfileRecord } from "../records.ts";
import { isEmpty } from "../values.ts";
import { resolveModelCall } from "./model-call.ts";
import {
  expandSnippets,
  instructionCandidates,
  promptFields,
  storedTexts,
  type PromptFields,
} from "./prompt.ts";
import { resolveSettings } from "./settings.ts";
import { blueprintLayer, nearestFirst, stackLayers } from "./stack.ts";
import type { CascadeRequest, EffectiveConfig, Layers, ResolvedAgent } from "./types.ts";
import { fillVariables, readVariables } from "./variables.ts";

/** The cascade: layers in, effective configuration out. */
export function resolve(layers: Layers, request: CascadeRequest): EffectiveConfig {
  const variables = readVariables(request.variables ?? {});
  const stack = stackLayers(layers, request);
  const { agent, profiles } = stack;
  const blueprint = blueprintLayer(stack);
  const list = stack.counts("LIST") ? layers.list : null;

  const settings = resolveSettings(stack);
  const { origins: callOrigins, problems: callProblems, ...call } = resolveModelCall(stack);
  const template = expandSnippets(layers, storedTexts(stack));
  const prompt = promptFields(fillVariables(template, variables));

  const behaviour = {
    enabled: agent ? (agent.switchedOn ?? agent.blueprint.enabledByDefault) : true,
    ...call,
    outputSchema: blueprint?.outputSchema ?? null,
    tools: blueprint?.tools ?? null,
    disallowedTools: blueprint?.disallowedTools ?? [],
    ...readLaunchRules(blueprint?.frontMatter ?? null),
    values: settings.values,
    workingDir: list?.workingDir ?? null,
    commitType: list ? (list.defaultCommitType ?? DEFAULT_COMMIT_TYPE) : null,
  };
  const hashWith = ({ systemPrompt, messages }: PromptFields): string =>
    configHash({ blueprintKey: agent?.blueprint.key ?? null, systemPrompt, messages, ...behaviour });
  const hash = hashWith(prompt);
  const declared = blueprint?.variables ?? [];
  return {
    hash,
    templateHash: isEmpty(variables) ? hash : () => hashWith(promptFields(template)),
    revision: layers.revision,
    projectId: layers.projectId,
    agent: agent && resolvedAgent(agent.blueprint, profiles.toReversed()),
    variables: declared,
    problems: [
      ...(agent ? [...blueprintWarnings(agent.blueprint), ...agent.problems] : []),
      ...template.problems,
      ...declared.filter((name) => !Object.hasOwn(variables, name)).map(missingVariable),
      ...callProblems,
      ...settings.problems,
    ],
    origins: [
      { path: "/agent", candidates: agent?.candidates ?? [] },
      ...callOrigins,
      { path: "/instructions", candidates: nearestFirst(instructionCandidates(stack)) },
      ...settings.origins,
    ].filter(({ candidates }) => candidates.length > 0),
    ...behaviour,
    ...prompt,
  };
}

/** A configuration that was resolved without variables, as it is with these. */
export function filledConfig(
  template: EffectiveConfig,
  sent: Record<string, unknown> | null | undefined,
): EffectiveConfig {
  if (!sent || isEmpty(sent)) return template;
  const variables = readVariables(sent);
  const texts = fillVariables({ parts: template.promptParts, messages: template.messages }, variables);
  const filled = { ...template, ...promptFields(texts) };
  const given = new Set(Object.keys(variables).map((name) => missingVariable(name).path));
  return {
    ...filled,
    hash: configHash({ ...filled, blueprintKey: template.agent?.blueprintKey ?? null }),
    problems: template.problems.filter(({ code, path }) => code !== "MISSING_VARIABLE" || !given.has(path)),
  };
}

export function templateHashOf({ templateHash }: EffectiveConfig): string | Promise<string> {
  return typeof templateHash === "string" ? templateHash : templateHash();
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
