import { cached } from "../cached.ts";
import { fingerprint, getOwn } from "../json.ts";
import type { SchemaNode, Union } from "./node.ts";
import {
  constantsOf,
  defaultOf,
  joinLists,
  oldNamesOf,
  partsOf,
  possibilitiesOf,
  typesOf,
  unionsOf,
} from "./traits.ts";

/** The property that tells the objects of a discriminated union apart. */
export interface Tag {
  name: string;
  oldNames: string[];
  values: unknown[];
  /** By the fingerprint of the tag's value. */
  branches: Map<string, SchemaNode>;
  /** The tag's default, where one branch alone has one. */
  implied: unknown;
  /** The branches that an object with no tag may be meant for. */
  untagged: SchemaNode[];
}

export const objectBranches = cached((union: Union) =>
  union.branches.filter((branch) => typesOf(branch).includes("object")),
);

export const tagOf = cached((union: Union): Tag | undefined => {
  const [first, second] = objectBranches(union);
  if (!first || !second) return undefined;
  const names = new Set(union.discriminator === undefined ? [] : [union.discriminator]);
  for (const node of possibilitiesOf(first)) for (const name of node.properties.keys()) names.add(name);
  for (const name of names) {
    const tag = tagNamed(union, name);
    if (tag) return tag;
  }
  return undefined;
});

/** The tag that one layer's object holds, under either name. */
export function readTag(tag: Tag, object: unknown): unknown {
  let value = getOwn(object, tag.name);
  for (const name of tag.oldNames) if (value === undefined) value = getOwn(object, name);
  return value;
}

export function branchFor(tag: Tag, value: unknown): SchemaNode | undefined {
  return tag.branches.get(fingerprint(value));
}

function tagNamed(union: Union, name: string): Tag | undefined {
  const branches = new Map<string, SchemaNode>();
  const values: unknown[] = [];
  for (const branch of objectBranches(union)) {
    const allowed = tagValues(branch, name, new Map());
    if (!allowed || allowed.some((value) => branches.has(fingerprint(value)))) return undefined;
    for (const value of allowed) {
      branches.set(fingerprint(value), branch);
      values.push(value);
    }
  }
  const properties = objectBranches(union)
    .flatMap(possibilitiesOf)
    .flatMap((node) => node.properties.get(name) ?? []);
  const defaults = properties.map(defaultOf).filter((value) => value !== undefined);
  // With the `discriminator` keyword the tag must be given: a default there only serves the constructor.
  const optional = union.discriminator === undefined;
  const requiresTag = (branch: SchemaNode): boolean =>
    partsOf(branch).some(({ required }) => required.includes(name));
  return {
    name,
    oldNames: [...new Set(properties.flatMap(oldNamesOf))],
    values,
    branches,
    implied: optional && defaults.length === 1 ? defaults[0] : undefined,
    untagged: optional ? objectBranches(union).filter((branch) => !requiresTag(branch)) : [],
  };
}

/** A branch may itself be a union, whose own branches then list the values. */
function tagValues(
  branch: SchemaNode,
  name: string,
  known: Map<SchemaNode, unknown[] | undefined>,
): unknown[] | undefined {
  if (known.has(branch)) return known.get(branch);
  known.set(branch, undefined);
  const values = [
    ...partsOf(branch)
      .flatMap((part) => part.properties.get(name) ?? [])
      .map(constantsOf),
    ...unionsOf(branch).map((union) =>
      joinLists(objectBranches(union).map((inner) => tagValues(inner, name, known))),
    ),
  ].find((list) => list !== undefined);
  known.set(branch, values);
  return values;
}
