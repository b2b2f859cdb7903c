import type { LayerParameters, ModelParameters } from "@reins/prompt/parameters";
import { holdsField } from "../locks.ts";
import { flatParameters, nestParameters, parameterAt } from "../parameters.ts";
import { disallowedInCall } from "./disallowed-models.ts";
import { withReplacedFallbacks, withReplacedModel } from "./replacements.ts";
import { blueprintLayer, nearestFirst, type Stack, type Stacked } from "./stack.ts";
import type { Candidate, EffectiveConfig } from "./types.ts";

type CallLayer = Stacked<{
  model: string | null;
  fallbackModels: string[] | null;
  parameters: LayerParameters | null;
  locks?: string[];
}>;

export type ModelCall = Pick<EffectiveConfig, "model" | "fallbackModels" | "parameters">;

/** Which models are called, and with which parameters. */
export function resolveModelCall(stack: Stack): ModelCall & Pick<EffectiveConfig, "origins" | "problems"> {
  const { overrides, profiles, replacements } = stack;
  const blueprint = blueprintLayer(stack);
  const layers = nearestFirst<CallLayer>([...overrides, ...profiles, ...(blueprint ? [blueprint] : [])]);

  const models = candidatesFor(layers, "/model", ({ model }) => model ?? undefined);
  const fallbacks = candidatesFor(layers, "/fallbackModels", (it) => it.fallbackModels ?? undefined);
  const model = { path: "/model", candidates: withReplacedModel(replacements, models) };
  const fallback = { path: "/fallbackModels", candidates: withReplacedFallbacks(replacements, fallbacks) };

  const flat = new Map(layers.map((it) => [it, flatParameters(it.parameters ?? {})]));
  const paths = new Set([...flat.values()].flatMap((own) => [...own.keys()]));
  const parameters = [...paths].sort().map((path) => ({
    path,
    candidates: candidatesFor(layers, path, (it) =>
      parameterAt(flat.get(it) ?? new Map<string, never>(), path),
    ),
  }));
  const inForce = parameters
    .map((it) => [it.path, usedValue(it)] as const)
    .filter(([, value]) => value != null);
  return {
    model: usedValue(model) ?? null,
    fallbackModels: usedValue(fallback) ?? [],
    parameters: nestParameters(new Map(inForce)) as ModelParameters,
    origins: [model, fallback, ...parameters],
    problems: disallowedInCall(stack, [
      { path: model.path, candidates: models },
      { path: fallback.path, candidates: fallbacks },
    ]),
  };
}

function usedValue<Value>({ candidates }: { candidates: Candidate<Value>[] }): Value | undefined {
  return candidates.find(({ used }) => used)?.value;
}

/** The furthest lock shuts out all nearer layers, also where its own layer leaves the value to those beneath. */
function candidatesFor<Value>(
  layers: CallLayer[],
  path: string,
  valueOf: (layer: CallLayer) => Value | undefined,
): Candidate<Value>[] {
  const holds = holdsField(path);
  const lock = layers.findLastIndex(({ locks = [] }) => locks.some(holds));
  const values = layers.map(valueOf);
  const winner = values.findIndex((value, index) => value !== undefined && index >= lock);
  return layers.flatMap(({ layer }, index) => {
    const value = values[index];
    return value === undefined ? [] : [{ layer, value, used: index === winner, locked: index === lock }];
  });
}
