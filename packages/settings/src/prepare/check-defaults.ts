import { MAX_DEFAULTS, Merger } from "../merge/merger.ts";
import { withPatterns } from "../patterns/matcher.ts";
import type { SchemaGraph } from "../schema/graph.ts";
import { Shape } from "../schema/shape.ts";
import type { SettingsIssue } from "../types.ts";
import { schemaOverLimit } from "./bad-schema.ts";

/** Fills in every object's defaults, also those that only a row or a branch would bring. */
export function checkDefaults(graph: SchemaGraph): SettingsIssue[] {
  const overflowed = withPatterns((matches) => {
    const merger = new Merger(matches);
    for (const node of graph.nodes) {
      const shape = Shape.of([node]);
      if (node.properties.size > 0) merger.merge(shape, [{ layer: 0, value: {}, live: true }], "");
      else if (!merger.overflowed && node.keywords.default !== undefined) merger.merge(shape, [], "");
    }
    return merger.overflowed;
  });
  return overflowed ? [schemaOverLimit(`defaults that fill in ${MAX_DEFAULTS} values and 64 levels`)] : [];
}
