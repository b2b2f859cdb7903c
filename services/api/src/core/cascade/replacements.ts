import { mapModels, valueAt, type SettingsSchema, type Values } from "@reins/settings";
import type { ModelReplacementRecord } from "../records.ts";
import type { Candidate, Layers, Origin } from "./types.ts";

type Replacements = Layers["replacements"];

/** The steps from a model to the one that takes its place in the end. A circle ends before it repeats. */
export function replacementChain(replacements: Replacements, model: string): ModelReplacementRecord[] {
  const chain = new Set<ModelReplacementRecord>();
  for (let step = replacements.get(model); step && !chain.has(step); step = replacements.get(step.to))
    chain.add(step);
  return [...chain];
}

/** Puts a candidate for each step in front, so that the origin shows the whole way. */
export function withReplacedModel(
  replacements: Replacements,
  candidates: Candidate<string>[],
): Candidate<string>[] {
  const model = candidates.find(({ used }) => used)?.value;
  const chain = model === undefined ? [] : replacementChain(replacements, model);
  return chain.reduce((beneath, step) => coveredBy(step, step.to, beneath), candidates);
}

/** The same for the list of fallbacks, which gets one candidate however many of them are replaced. */
export function withReplacedFallbacks(
  replacements: Replacements,
  candidates: Candidate<string[]>[],
): Candidate<string[]>[] {
  const models = candidates.find(({ used }) => used)?.value ?? [];
  const lastSteps = models.map((model) => replacementChain(replacements, model).at(-1));
  const step = lastSteps.find((it) => it !== undefined);
  const replaced = new Set(models.map((model, index) => lastSteps[index]?.to ?? model));
  return step ? coveredBy(step, [...replaced], candidates) : candidates;
}

/** The same for the settings with the `model` widget. The origins' paths point into the values. */
export function withReplacedSettings(
  replacements: Replacements,
  schema: SettingsSchema | null,
  merged: { values: Values; origins: Origin[] },
): { values: Values; origins: Origin[] } {
  if (replacements.size === 0) return merged;
  const steps: { path: string; step: ModelReplacementRecord }[] = [];
  const values = mapModels(schema, merged.values, (model, path) => {
    const chain = replacementChain(replacements, model);
    steps.push(...chain.map((step) => ({ path, step })));
    return chain.at(-1)?.to ?? model;
  });
  const origins = merged.origins.map(({ path, candidates }) => {
    // An array has one origin, however many of its models are replaced.
    const inside = steps.findLast((it) => it.path.startsWith(`${path}/`));
    if (inside) return { path, candidates: coveredBy(inside.step, valueAt(values, path), candidates) };
    const here = steps.filter((it) => it.path === path);
    return {
      path,
      candidates: here.reduce((beneath, { step }) => coveredBy(step, step.to, beneath), candidates),
    };
  });
  return { values, origins };
}

function coveredBy<Value>(
  { id, revision }: ModelReplacementRecord,
  value: Value,
  candidates: Candidate<Value>[],
): Candidate<Value>[] {
  return [
    { layer: { kind: "MODEL_REPLACEMENT", key: id, revision }, value, used: true, locked: false },
    ...candidates.map((candidate) => ({ ...candidate, used: false })),
  ];
}
