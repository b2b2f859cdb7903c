import type { SchemaGraph } from "../schema/graph.ts";
import type { SchemaNode } from "../schema/node.ts";
import { partsOf, visibilityOf } from "../schema/traits.ts";
import type { SettingsIssue } from "../types.ts";
import { quote } from "../validation/messages.ts";

export function findHiddenRequired(graph: SchemaGraph): SettingsIssue[] {
  const found = new Map<SchemaNode, string>();
  for (const parts of graph.nodes.map(partsOf)) {
    const required = new Set(parts.flatMap((part) => part.required));
    for (const [name, property] of parts.flatMap((part) => [...part.properties])) {
      if (required.has(name) && visibilityOf(property)) found.set(property, name);
    }
  }
  return [...found].map(([{ pointer }, name]) => ({
    code: "HIDDEN_REQUIRED",
    path: pointer,
    message: `Setting ${quote(name)} is required, but may have no value while it is hidden. Make it optional.`,
  }));
}
