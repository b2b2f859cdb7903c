import type { JsonObject } from "../json.ts";
import type { Pattern } from "../patterns/matcher.ts";

/** One subschema, with its references followed and both drafts spelt alike. */
export interface SchemaNode {
  keywords: JsonObject;
  pointer: string;
  /** The schema `false`. */
  never: boolean;
  /** From `$ref` and `allOf`. */
  parts: SchemaNode[];
  choices: Choice[];
  not?: SchemaNode;
  pattern?: Pattern;

  properties: Map<string, SchemaNode>;
  patternProperties: { pattern: Pattern; node: SchemaNode }[];
  additionalProperties?: SchemaNode;
  unevaluatedProperties?: SchemaNode;
  propertyNames?: SchemaNode;
  required: string[];
  dependentRequired: { key: string; required: string[] }[];

  prefixItems: SchemaNode[];
  items?: SchemaNode;
  unevaluatedItems?: SchemaNode;
  contains?: SchemaNode;
}

/** Subschemas that apply to a value or not, depending on the value. */
export type Choice = Union | Condition | Dependency;

export interface Union {
  kind: "anyOf" | "oneOf";
  branches: SchemaNode[];
  /** The tag that the `discriminator` keyword names. */
  discriminator?: string;
}

export interface Condition {
  kind: "if";
  test: SchemaNode;
  branches: SchemaNode[];
  whenTrue?: SchemaNode;
  whenFalse?: SchemaNode;
}

export interface Dependency {
  kind: "dependency";
  key: string;
  branches: SchemaNode[];
}

export function isUnion(choice: Choice): choice is Union {
  return choice.kind === "anyOf" || choice.kind === "oneOf";
}

/** The nodes that may describe the same value as this one. */
export function sameValueNodes(node: SchemaNode): SchemaNode[] {
  return [...node.parts, ...node.choices.flatMap((choice) => choice.branches)];
}

/** The nodes that describe this one's properties and items. */
export function childNodes(node: SchemaNode): SchemaNode[] {
  return [
    ...node.properties.values(),
    ...node.patternProperties.map((entry) => entry.node),
    ...node.prefixItems,
    ...[
      node.additionalProperties,
      node.unevaluatedProperties,
      node.items,
      node.unevaluatedItems,
      node.contains,
    ],
  ].filter((child) => child !== undefined);
}

/** The nodes and all that they lead to, each once, the nearest first. */
export function reachable(from: SchemaNode[], next: (node: SchemaNode) => SchemaNode[]): SchemaNode[] {
  const found = new Set(from);
  for (const node of found) for (const other of next(node)) found.add(other);
  return [...found];
}
