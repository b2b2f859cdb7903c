import { withPatterns, type Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { rootShape } from "../schema/shape.ts";
import type { MergedValues, SettingsSchema, Values } from "../types.ts";
import { Merger } from "./merger.ts";

/** Merges layers, the furthest first, over the schema's defaults. A null schema declares nothing. */
export function mergeValues(schema: SettingsSchema | null, layers: Values[]): MergedValues {
  const { values, merger } = withPatterns((matches) => mergeLayers(schema, layers, matches));
  return { values, origins: merger.origins, stale: merger.stale };
}

export function mergeLayers(
  schema: SettingsSchema | null,
  layers: Values[],
  matches: Matcher,
): { values: Values; merger: Merger } {
  const merger = new Merger(matches);
  const stack = (layers.length > 0 ? layers : [{}]).map((value, layer) => ({ layer, value, live: true }));
  const values = merger.merge(rootShape(schema), stack.reverse(), "");
  return { values: isGroup(values) ? values : {}, merger };
}
