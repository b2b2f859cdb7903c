import { withPatterns, type Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { rootShape } from "../schema/shape.ts";
import type { MergedValues, SettingsSchema, Values } from "../types.ts";
import { lockTree } from "./locks.ts";
import { Merger } from "./merger.ts";

/**
 * Merges layers, the furthest first, over the schema's defaults. A null schema declares nothing.
 * `locks` has, for each layer, the JSON Pointers to those of its values that nearer layers can't change.
 */
export function mergeValues(
  schema: SettingsSchema | null,
  layers: Values[],
  locks: string[][] = [],
): MergedValues {
  const { values, merger } = withPatterns((matches) => mergeLayers(schema, layers, matches, locks));
  return { values, origins: merger.origins, stale: merger.stale, overruled: merger.overruled };
}

export function mergeLayers(
  schema: SettingsSchema | null,
  layers: Values[],
  matches: Matcher,
  locks: string[][] = [],
): { values: Values; merger: Merger } {
  const merger = new Merger(matches);
  const stack = (layers.length > 0 ? layers : [{}]).map((value, layer) => ({
    layer,
    value,
    live: true,
    lock: lockTree(locks[layer] ?? []),
  }));
  const values = merger.merge(rootShape(schema), stack.reverse(), "");
  return { values: isGroup(values) ? values : {}, merger };
}
