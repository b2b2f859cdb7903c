import { MAX_LEVELS } from "../limits.ts";
import { findPlaceholderLookalikes, SECRET_KEY } from "../placeholders.ts";
import type { SchemaGraph } from "../schema/graph.ts";
import { sameValueNodes, type SchemaNode } from "../schema/node.ts";
import { isSecret, possibilitiesOf, typesOf } from "../schema/traits.ts";
import type { SettingsIssue } from "../types.ts";
import { badSchema, schemaOverLimit } from "./bad-schema.ts";

const MAX_EXPANDED = 250_000;
const MAX_CHOICES = 256;

const BROKEN_REFERENCES = {
  remote: "refers to another document, and none is ever fetched. Copy the definition into $defs",
  dangling: "refers to a definition that it doesn't have. Add it, or correct the reference",
};

export function checkReferences(graph: SchemaGraph): SettingsIssue[] {
  return graph.brokenReferences.map(({ pointer, reason }) => badSchema(pointer, BROKEN_REFERENCES[reason]));
}

/** Recursion is fine as long as each turn goes down into a property or an item. */
export function checkLoops(graph: SchemaGraph): SettingsIssue[] {
  const heights = new Map<SchemaNode, number | "open">();
  let issue: SettingsIssue | undefined;

  function measure(node: SchemaNode, depth: number): number {
    const known = heights.get(node);
    if (known === "open") {
      issue ??= badSchema(
        node.pointer,
        "refers to itself without a property or item between. Break the loop",
      );
    }
    if (known !== undefined || depth > MAX_LEVELS || issue) return typeof known === "number" ? known : 0;
    heights.set(node, "open");
    const tests = node.choices.flatMap((choice) => (choice.kind === "if" ? [choice.test] : []));
    const next = [...sameValueNodes(node), ...tests, ...(node.not ? [node.not] : [])];
    const height = 1 + next.reduce((most, other) => Math.max(most, measure(other, depth + 1)), 0);
    heights.set(node, height);
    if (height > MAX_LEVELS) issue ??= schemaOverLimit(`${MAX_LEVELS} levels of references to references`);
    return height;
  }

  for (const node of graph.nodes) measure(node, 0);
  return issue ? [issue] : [];
}

/** References let a small schema stand for a vast one, and the work on every read grows with the latter. */
export function checkBreadth(graph: SchemaGraph): SettingsIssue[] {
  let size = 0;
  for (const node of graph.nodes) {
    for (const { properties, required } of possibilitiesOf(node))
      size += 1 + properties.size + required.length;
    if (size > MAX_EXPANDED)
      return [schemaOverLimit(`${MAX_EXPANDED} parts, counting a definition at each use`)];
    if (possibilitiesOf(node).flatMap(({ choices }) => choices).length > MAX_CHOICES) {
      return [schemaOverLimit(`${MAX_CHOICES} conditions and unions for one value`)];
    }
  }
  return [];
}

export function checkRoot({ root }: SchemaGraph): SettingsIssue[] {
  const types = typesOf(root);
  const describesObject =
    types.every((type) => type === "object" || type === "null") || listsProperties(root);
  if (!types.includes("object") || !describesObject) {
    return [badSchema("", 'must describe an object. Give it "type": "object" and its "properties"')];
  }
  return isSecret(root) ? [badSchema("", "can't be a secret as a whole. Mark its properties instead")] : [];
}

function listsProperties(root: SchemaNode): boolean {
  return possibilitiesOf(root).some(
    ({ keywords }) => keywords.properties ?? keywords.patternProperties ?? keywords.additionalProperties,
  );
}

/** A schema mustn't be able to make up a placeholder, and so ask for somebody's secret. */
export function checkReservedKey(graph: SchemaGraph): SettingsIssue[] {
  return graph.nodes
    .flatMap(({ keywords, pointer, properties }) => [
      ...findPlaceholderLookalikes(keywords.default, `${pointer}/default`).map(({ path }) => path),
      ...(properties.has(SECRET_KEY) ? [`${pointer}/properties/${SECRET_KEY}`] : []),
    ])
    .map((path) => badSchema(path, `uses the key "${SECRET_KEY}", which is reserved. Rename it`));
}
