import { cached } from "./cached.ts";
import { isArray } from "./json.ts";
import type { Matcher } from "./patterns/matcher.ts";
import { isGroup } from "./placeholders.ts";
import { childPointer } from "./pointer.ts";
import { graphOf } from "./schema/graph.ts";
import { childNodes, isUnion, reachable, sameValueNodes, type SchemaNode } from "./schema/node.ts";
import { branchFor, readTag, tagOf } from "./schema/tags.ts";
import { oldNamesOf, possibilitiesOf } from "./schema/traits.ts";
import type { SettingsSchema, Values } from "./types.ts";

type Mark = (node: SchemaNode) => boolean;

export function hasMark(schema: SettingsSchema, marks: Mark): boolean {
  return reachable([graphOf(schema).root], (node) => [...sameValueNodes(node), ...childNodes(node)]).some(
    marks,
  );
}

/** The paths in the value that any subschema that might apply marks. */
export function findPlaces(start: SchemaNode[], root: unknown, matches: Matcher, marks: Mark): Set<string> {
  const places = new Set<string>();

  function visit(nodes: SchemaNode[], value: unknown, path: string): void {
    if (nodes.length === 0) return;
    const possible = [...new Set(nodes.flatMap(possibilitiesOf))];
    if (possible.some(marks)) {
      places.add(path);
    } else if (isArray(value)) {
      value.forEach((item, index) => visit(itemNodes(possible, index), item, childPointer(path, index)));
    } else if (isGroup(value)) {
      const chosen = reachable(nodes, (node) => nodesLeftByTags(node, value));
      for (const key of Object.keys(value)) {
        const declared = propertyNodes(chosen, key, matches);
        const children = declared.length > 0 ? declared : propertyNodes(possible, key, matches);
        visit(children, value[key], childPointer(path, key));
      }
    }
  }

  visit(start, root, "");
  return places;
}

function nodesLeftByTags(node: SchemaNode, object: Values): SchemaNode[] {
  const branches = node.choices.flatMap((choice) => {
    const tag = isUnion(choice) ? tagOf(choice) : undefined;
    return (tag && branchFor(tag, readTag(tag, object))) ?? choice.branches;
  });
  return [...node.parts, ...branches];
}

const renamedProperties = cached((node: SchemaNode) =>
  [...node.properties].flatMap(([name, property]) =>
    oldNamesOf(property).map((oldName) => ({ name, oldName })),
  ),
);

function propertyNodes(nodes: SchemaNode[], key: string, matches: Matcher): SchemaNode[] {
  const renames = nodes.flatMap(renamedProperties).filter(({ oldName }) => oldName === key);
  return [key, ...renames.map(({ name }) => name)].flatMap((name) =>
    nodes.flatMap((node) => {
      const named = node.properties.get(name);
      const outcomes = node.patternProperties.map(({ pattern }) => matches(pattern, name));
      const patterned = node.patternProperties
        .filter((_, index) => outcomes[index])
        .map((entry) => entry.node);
      const other =
        named || outcomes.includes(true)
          ? undefined
          : (node.additionalProperties ?? node.unevaluatedProperties);
      return [named, other, ...patterned].filter((child): child is SchemaNode => child?.never === false);
    }),
  );
}

function itemNodes(nodes: SchemaNode[], index: number): SchemaNode[] {
  return nodes
    .flatMap((node) => [node.prefixItems[index] ?? node.items ?? node.unevaluatedItems, node.contains])
    .filter((child) => child !== undefined);
}
