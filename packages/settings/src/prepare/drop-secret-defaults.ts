import { isArray, isObject } from "../json.ts";
import { withPatterns } from "../patterns/matcher.ts";
import { childPointer } from "../pointer.ts";
import type { SchemaGraph } from "../schema/graph.ts";
import { childNodes, isUnion, reachable, sameValueNodes, type SchemaNode } from "../schema/node.ts";
import { isSecret, marksSecret } from "../schema/traits.ts";
import { findSecretPlaces } from "../secrets.ts";

/** Edits the graph's own schema, which leaves what was cached about that schema out of date. */
export function dropSecretDefaults(graph: SchemaGraph): void {
  if (!graph.nodes.some(marksSecret)) return;
  const hidden = nodesOfSecrets(graph);
  const holders = graph.nodes.filter(({ keywords }) => keywords.default != null);
  const found = withPatterns((matches) =>
    holders.map((node) => ({ node, places: findSecretPlaces([node], node.keywords.default, matches) })),
  );
  for (const { node, places } of found) {
    const kept = hidden.has(node) ? undefined : without(places, node.keywords.default, "");
    if (kept === undefined) delete node.keywords.default;
    else node.keywords.default = kept;
  }
}

/** The nodes that describe only secrets or their insides. A definition that is also used openly isn't one. */
function nodesOfSecrets(graph: SchemaGraph): Set<SchemaNode> {
  const secrets = new Set([...graph.nodes.filter(isSecret), ...graph.nodes.flatMap(secretBySibling)]);
  const next = (node: SchemaNode): SchemaNode[] => [...sameValueNodes(node), ...childNodes(node)];
  const open = new Set(reachable([graph.root], (node) => next(node).filter((other) => !secrets.has(other))));
  return new Set(reachable([...secrets], next).filter((node) => !open.has(node)));
}

/** Properties that another part of the same object makes secret, as an `allOf` or a `then` can. */
function secretBySibling(node: SchemaNode): SchemaNode[] {
  const together = reachable([node], ({ parts, choices }) => [
    ...parts,
    ...choices.flatMap((choice) => (isUnion(choice) ? [] : choice.branches)),
  ]);
  const properties = together.flatMap((part) => [...part.properties]);
  const names = new Set(properties.filter(([, property]) => isSecret(property)).map(([name]) => name));
  return properties.filter(([name]) => names.has(name)).map(([, property]) => property);
}

function without(places: Set<string>, value: unknown, path: string): unknown {
  if (value !== null && places.has(path)) return undefined;
  if (isArray(value)) {
    const items = value.map((item, index) => without(places, item, childPointer(path, index)));
    // A list can't have gaps.
    return items.includes(undefined) ? undefined : items;
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, child]) => [
    key,
    without(places, child, childPointer(path, key)),
  ]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}
