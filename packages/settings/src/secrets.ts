import { cached } from "./cached.ts";
import { isArray } from "./json.ts";
import { withPatterns, type Matcher } from "./patterns/matcher.ts";
import { isGroup, isSecretPlaceholder, replaceWhere } from "./placeholders.ts";
import { childPointer } from "./pointer.ts";
import { graphOf } from "./schema/graph.ts";
import { childNodes, isUnion, reachable, sameValueNodes, type SchemaNode } from "./schema/node.ts";
import { rootShape } from "./schema/shape.ts";
import { branchFor, readTag, tagOf } from "./schema/tags.ts";
import { marksSecret, oldNamesOf, possibilitiesOf } from "./schema/traits.ts";
import type { SettingsSchema, Values } from "./types.ts";

const leadsToSecret = cached((schema: SettingsSchema) =>
  reachable([graphOf(schema).root], (node) => [...sameValueNodes(node), ...childNodes(node)]).some(
    marksSecret,
  ),
);

export function hasSecrets(schema: SettingsSchema | null): boolean {
  return schema !== null && leadsToSecret(schema);
}

/** A copy of one layer's values, or of merged ones, in which each secret in plain text is replaced. */
export function mapSecrets(
  schema: SettingsSchema | null,
  values: Values,
  replace: (value: unknown, path: string) => unknown,
): Values {
  const places = hasSecrets(schema)
    ? withPatterns((matches) => findSecretPlaces(rootShape(schema).nodes, values, matches))
    : new Set<string>();
  const isPlain = (value: unknown): boolean => value != null && !isSecretPlaceholder(value);
  return replaceWhere(values, (value, path) => places.has(path) && isPlain(value), replace);
}

/** The paths in the value that are secret by any subschema that might apply. */
export function findSecretPlaces(start: SchemaNode[], root: unknown, matches: Matcher): Set<string> {
  const places = new Set<string>();

  function visit(nodes: SchemaNode[], value: unknown, path: string): void {
    if (nodes.length === 0) return;
    const possible = [...new Set(nodes.flatMap(possibilitiesOf))];
    if (possible.some(marksSecret)) {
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
