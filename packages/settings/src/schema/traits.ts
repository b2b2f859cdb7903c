import { cached } from "../cached.ts";
import { getOwn, isArray, jsonType, sameJson, type JsonType } from "../json.ts";
import { isUnion, reachable, sameValueNodes, type SchemaNode, type Union } from "./node.ts";

const ALL_TYPES: JsonType[] = ["string", "number", "boolean", "object", "array", "null"];

/** The node and those that always apply with it. */
export const partsOf = cached((node: SchemaNode) => reachable([node], (other) => other.parts));

/** The node and all that may apply with it, in any branch. */
export const possibilitiesOf = cached((node: SchemaNode) => reachable([node], sameValueNodes));

export function unionsOf(node: SchemaNode): Union[] {
  return partsOf(node).flatMap((part) => part.choices.filter(isUnion));
}

/** As `cached`, with a stand-in for a node that is asked about while its own answer is being worked out. */
export function cachedRecursive<Result>(
  standIn: Result,
  compute: (node: SchemaNode) => Result,
): (node: SchemaNode) => Result {
  const results = new WeakMap<SchemaNode, Result>();
  return (node) => {
    if (!results.has(node)) results.set(node, standIn).set(node, compute(node));
    return results.get(node) as Result;
  };
}

/** The values that the node's own `const` or `enum` allows. */
export const ownConstants = cached(({ keywords }: SchemaNode): unknown[] | undefined => {
  const listed = isArray(keywords.enum) ? keywords.enum : undefined;
  if (keywords.const === undefined) return listed;
  return listed?.filter((value) => sameJson(value, keywords.const)) ?? [keywords.const];
});

/** The names in the node's own `type`. */
export const ownTypes = cached(({ keywords: { type } }: SchemaNode): unknown[] | undefined =>
  type === undefined || isArray(type) ? type : [type],
);

/** The types that a value may have. An integer is a number. */
export const typesOf: (node: SchemaNode) => JsonType[] = cachedRecursive(ALL_TYPES, (node) => {
  const limits = [
    node.never ? [] : undefined,
    ownTypes(node)?.map((type) => (type === "integer" ? "number" : type)),
    ownConstants(node)?.map(jsonType),
    ...node.parts.map(typesOf),
    ...node.choices.filter(isUnion).map((union) => union.branches.flatMap(typesOf)),
  ];
  return ALL_TYPES.filter((type) => limits.every((limit) => !limit || limit.includes(type)));
});

/** Every value that the node allows, if it lists them. */
export const constantsOf: (node: SchemaNode) => unknown[] | undefined = cachedRecursive(undefined, (node) => {
  if (typesOf(node).every((type) => type === "null")) return typesOf(node).map(() => null);
  return [
    ownConstants(node),
    ...node.parts.map(constantsOf),
    ...node.choices.filter(isUnion).map((union) => joinLists(union.branches.map(constantsOf))),
  ].find((list) => list !== undefined);
});

/** All the lists as one without repeats, unless one of them is missing. */
export function joinLists(lists: (unknown[] | undefined)[]): unknown[] | undefined {
  return lists.includes(undefined) ? undefined : [...new Set(lists.flat())];
}

/** Also finds a default that was wrapped to allow null. */
export const defaultOf: (node: SchemaNode) => unknown = cachedRecursive<unknown>(undefined, (node) => {
  const wrapped = node.choices.filter(isUnion).flatMap(({ branches }) => {
    const others = branches.filter((branch) => typesOf(branch).some((type) => type !== "null"));
    return others.length === 1 ? others : [];
  });
  const defaults = [node.keywords.default, ...[...node.parts, ...wrapped].map(defaultOf)];
  return defaults.find((value) => value !== undefined);
});

export function marksSecret({ keywords }: SchemaNode): boolean {
  return keywords.writeOnly === true || keywords.format === "password";
}

export const isSecret = cached((node: SchemaNode) => possibilitiesOf(node).some(marksSecret));

export const oldNamesOf = cached((node: SchemaNode): string[] =>
  possibilitiesOf(node)
    .map(({ keywords }) => keywords["x-renamed-from"])
    .filter((name) => typeof name === "string"),
);

/** From `visibleWhen`: the sibling that shows a field, and with which values. */
export const visibilityOf = cached((node: SchemaNode): { field: string; values: unknown[] } | undefined => {
  for (const { keywords } of possibilitiesOf(node)) {
    const rule = getOwn(keywords["x-ui"], "visibleWhen");
    const [field, equals, among] = ["field", "equals", "in"].map((key) => getOwn(rule, key));
    if (typeof field !== "string") continue;
    if (equals !== undefined) return { field, values: [equals] };
    if (isArray(among)) return { field, values: among };
  }
  return undefined;
});
