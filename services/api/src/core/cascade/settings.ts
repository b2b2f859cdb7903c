import { mergeValues, type Values } from "@reins/settings";
import { validateValues } from "@reins/settings/validate";
import type { OverrideRecord, ProfileRecord } from "../records.ts";
import { asProblems, valuesFor } from "../values.ts";
import { isFurther, stackLayers, type Stack, type Stacked } from "./stack.ts";
import type { EffectiveConfig, Layer, LayerKind, Layers } from "./types.ts";

/** The agent's settings: the layers' values merged over the schema's defaults, and checked. */
export function resolveSettings(stack: Stack): Pick<EffectiveConfig, "values" | "origins" | "problems"> {
  if (!stack.agent || !stack.counts("SCHEMA_DEFAULT")) return { values: {}, origins: [], problems: [] };
  const { key, revision, settingsSchema } = stack.agent.blueprint;
  const defaults: Layer = { kind: "SCHEMA_DEFAULT", key, revision };

  const layers = valueLayers(stack, key);
  const { values, origins, stale } = mergeValues(
    settingsSchema,
    layers.map((it) => it.values),
  );
  return {
    values,
    origins: origins.map(({ path, candidates }) => ({
      path: `/values${path}`,
      candidates: candidates.map(({ layer, value, used }) => ({
        layer: layers[layer ?? -1]?.layer ?? defaults,
        value,
        used,
      })),
    })),
    problems: [
      ...asProblems(validateValues(settingsSchema, values), "ERROR", "/values"),
      ...asProblems(stale, "WARNING", "/values"),
    ],
  };
}

/** What a profile will inherit once it is stored, furthest first. */
export function valuesBeneathProfile(layers: Layers, profile: ProfileRecord): Values[] {
  const agent = layers.agent(profile.blueprintKey);
  const withProfile = agent && {
    ...agent,
    profiles: [...agent.profiles.filter(({ id }) => id !== profile.id), profile],
  };
  const stack = stackLayers(
    { ...layers, agent: () => withProfile },
    { blueprint: profile.blueprintKey, profile: profile.key },
  );
  return valuesBeneath(
    stack,
    profile.blueprintKey,
    profile.projectId === null ? "GLOBAL_PROFILE" : "PROJECT_PROFILE",
  );
}

/** What a list's or task's override will inherit. Its own choice of profile counts, which `beneath` would drop. */
export function valuesBeneathOverride(layers: Layers, override: OverrideRecord, blueprint: string): Values[] {
  const overrides = [...layers.overrides.filter(({ id }) => id !== override.id), override];
  return valuesBeneath(stackLayers({ ...layers, overrides }, { blueprint }), blueprint, override.scope);
}

function valuesBeneath(stack: Stack, blueprintKey: string, kind: LayerKind): Values[] {
  return valueLayers(stack, blueprintKey)
    .filter(({ layer }) => isFurther(layer.kind, kind))
    .map(({ values }) => values);
}

function valueLayers({ profiles, overrides }: Stack, blueprintKey: string): Stacked<{ values: Values }>[] {
  const scopes = overrides.filter(({ scope }) => scope === "LIST" || scope === "TASK");
  return [
    ...profiles,
    ...scopes.map((override) => ({ layer: override.layer, values: valuesFor(override, blueprintKey) })),
  ];
}
