import { cached } from "../cached.ts";
import { getOwn, sameJson, type JsonObject } from "../json.ts";
import type { Matcher, Pattern } from "../patterns/matcher.ts";
import { isUnion, type SchemaNode } from "./node.ts";
import type { Shape } from "./shape.ts";
import { objectBranches } from "./tags.ts";
import { cachedRecursive, oldNamesOf, possibilitiesOf, visibilityOf } from "./traits.ts";

/** What some subschemas together say about an object's keys. */
export interface Fields {
  /** In the order written. */
  names: Set<string>;
  patterns: Pattern[];
  /** By the present name. */
  oldNames: Map<string, string[]>;
  /** By the old name. */
  newNames: Map<string, string[]>;
  required: Set<string>;
  closed: boolean;
  openExplicitly: boolean;
  /** Closed by `additionalProperties: false`, and not only for want of it. */
  closedExplicitly: boolean;
}

/** A property of a `then` that doesn't apply is still declared, as a nearer layer couldn't remove it. */
export const fieldsOf = cached((shape: Shape): Fields => {
  const conditional = shape.choices.flatMap((choice) => (isUnion(choice) ? [] : choice.branches));
  const tests = shape.choices.flatMap((choice) => (choice.kind === "if" ? choice.test : []));
  return collect(shape.nodes, [...shape.nodes, ...[...conditional, ...tests].flatMap(possibilitiesOf)]);
});

/** The fields of this shape and of all its branches. */
export const possibleFieldsOf = cached((shape: Shape): Fields => {
  const nodes = [...new Set(shape.nodes.flatMap(possibilitiesOf))];
  const all = collect(nodes, nodes);
  const closed = all.closed && shape.nodes.some(listsKeysInEveryBranch);
  return { ...all, closed, required: fieldsOf(shape).required };
});

function listsKeys({ keywords }: SchemaNode): boolean {
  return keywords.properties !== undefined || keywords.patternProperties !== undefined;
}

const listsKeysInEveryBranch: (node: SchemaNode) => boolean = cachedRecursive(
  false,
  (node) =>
    listsKeys(node) ||
    node.additionalProperties !== undefined ||
    node.parts.some(listsKeysInEveryBranch) ||
    node.choices.filter(isUnion).some((union) => objectBranches(union).every(listsKeysInEveryBranch)),
);

function collect(applying: SchemaNode[], declaring: SchemaNode[]): Fields {
  const [oldNames, newNames] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const [name, property] of declaring.flatMap((node) => [...node.properties])) {
    for (const oldName of oldNamesOf(property)) {
      if (oldName === name || oldNames.get(name)?.includes(oldName)) continue;
      oldNames.set(name, [...(oldNames.get(name) ?? []), oldName]);
      newNames.set(oldName, [...(newNames.get(oldName) ?? []), name]);
    }
  }
  const others = applying.flatMap((node) => node.additionalProperties ?? node.unevaluatedProperties ?? []);
  const openExplicitly = others.some((node) => !node.never);
  const closedExplicitly = others.some((node) => node.never);

  return {
    names: new Set(declaring.flatMap((node) => [...node.properties.keys()])),
    patterns: declaring.flatMap((node) => node.patternProperties.map((entry) => entry.pattern)),
    oldNames,
    newNames,
    required: new Set(applying.flatMap((node) => node.required)),
    closed: !openExplicitly && (closedExplicitly || applying.some(listsKeys)),
    openExplicitly,
    closedExplicitly,
  };
}

export function declares(fields: Fields, key: string, matches: Matcher): boolean {
  return fields.names.has(key) || fields.patterns.some((pattern) => matches(pattern, key) !== false);
}

/** Whether the key is only the former name of a property. */
export function isOldName(fields: Fields, key: string): boolean {
  return fields.newNames.has(key) && !fields.names.has(key);
}

/** One layer's value for a property. Its new name beats its old one. */
export function readField(fields: Fields, object: unknown, name: string): unknown {
  let value = getOwn(object, name);
  if (value !== undefined) return value;
  for (const oldName of fields.oldNames.get(name) ?? [])
    if (value === undefined) value = getOwn(object, oldName);
  return value;
}

export function isHidden(property: Shape, siblings: JsonObject): boolean {
  return property.nodes.some((node) => {
    const rule = visibilityOf(node);
    return rule && !rule.values.some((value) => sameJson(value, getOwn(siblings, rule.field)));
  });
}
