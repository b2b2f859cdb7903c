import {
  childPointer,
  isGroup,
  mergeValues,
  parsePointer,
  type MergedValues,
  type Values,
} from "@reins/settings";
import { validateValues } from "@reins/settings/validate";
import { locksWithin } from "../locks.ts";
import type { OverrideRecord, ProfileRecord } from "../records.ts";
import { asProblems, valuesFor } from "../values.ts";
import { disallowedInSettings } from "./disallowed-models.ts";
import { withReplacedSettings } from "./replacements.ts";
import {
  isFurther,
  kindOfProfile,
  stackWithOverride,
  stackWithProfile,
  type Stack,
  type Stacked,
} from "./stack.ts";
import type { EffectiveConfig, Layer, LayerKind, Layers } from "./types.ts";

type ValueLayer = Stacked<{ values: Values; locks: string[] }>;

/** The agent's settings: the layers' values merged over the schema's defaults, and checked. */
export function resolveSettings(stack: Stack): Pick<EffectiveConfig, "values" | "origins" | "problems"> {
  if (!stack.agent || !stack.counts("SCHEMA_DEFAULT")) return { values: {}, origins: [], problems: [] };
  const { key, revision, settingsSchema } = stack.agent.blueprint;
  const defaults: Layer = { kind: "SCHEMA_DEFAULT", key, revision };

  const { layers, ...merged } = mergeStack(stack);
  const stored = {
    values: merged.values,
    origins: merged.origins.map(({ path, candidates }) => ({
      path,
      candidates: candidates.map((it) => ({ ...it, layer: layers[it.layer ?? -1]?.layer ?? defaults })),
    })),
  };
  const { values, origins } = withReplacedSettings(stack.replacements, settingsSchema, stored);
  return {
    values,
    origins: origins.map(({ path, candidates }) => ({ path: `/values${path}`, candidates })),
    problems: [
      ...asProblems(validateValues(settingsSchema, values), "ERROR", "/values"),
      ...asProblems(merged.stale, "WARNING", "/values"),
      ...disallowedInSettings(stack, settingsSchema, stored),
    ],
  };
}

/** With the layers that the result's indexes point to. */
export function mergeStack({ agent, profiles, overrides }: Stack): MergedValues & { layers: ValueLayer[] } {
  const key = agent?.blueprint.key ?? "";
  const layers = [
    ...profiles.map(({ layer, values, locks }) => ({ layer, values, locks: locksWithin(locks, "/values") })),
    ...overrides
      .filter(({ scope }) => scope === "LIST" || scope === "TASK")
      .map((override) => ({
        layer: override.layer,
        values: valuesFor(override, key),
        locks: locksWithin(override.locks, childPointer("/values", key)),
      })),
  ];
  const schema = agent?.blueprint.settingsSchema ?? null;
  return {
    ...mergeValues(
      schema,
      layers.map((it) => it.values),
      layers.map((it) => it.locks),
    ),
    layers,
  };
}

/** What a profile will inherit once it is stored, furthest first. */
export function valuesBeneathProfile(layers: Layers, profile: ProfileRecord): Values[] {
  return valuesBeneath(stackWithProfile(layers, profile), kindOfProfile(profile));
}

/** What a list's or task's override will inherit. */
export function valuesBeneathOverride(layers: Layers, override: OverrideRecord, blueprint: string): Values[] {
  return valuesBeneath(stackWithOverride(layers, override, blueprint), override.scope);
}

function valuesBeneath(stack: Stack, kind: LayerKind): Values[] {
  const { layers, overruled } = mergeStack(stack);
  return layers
    .filter(({ layer }) => isFurther(layer.kind, kind))
    .map(({ values }, index) =>
      overruled
        .filter(({ layer }) => layer === index)
        .reduce((rest, { path }) => without(rest, parsePointer(path) ?? []), values),
    );
}

function without(values: Values, [name, ...rest]: string[]): Values {
  if (name === undefined) return {};
  const entries = Object.entries(values).flatMap(([key, value]): [string, unknown][] => {
    if (key !== name) return [[key, value]];
    return rest.length > 0 && isGroup(value) ? [[key, without(value, rest)]] : [];
  });
  return Object.fromEntries(entries);
}
