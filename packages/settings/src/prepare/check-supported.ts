import type { SchemaGraph } from "../schema/graph.ts";
import type { SchemaNode } from "../schema/node.ts";
import { partsOf } from "../schema/traits.ts";
import type { SettingsIssue } from "../types.ts";
import { badSchema } from "./bad-schema.ts";

const KNOWN_DIALECT = /^https?:\/\/(json-schema\.org|spec\.openapis\.org)\//;

/** Refuses the few uses of JSON Schema for which Reins would give other answers than the standard does. */
export function checkSupported({ nodes }: SchemaGraph): SettingsIssue[] {
  const anchors = nodes.flatMap(({ keywords }) => keywords.$dynamicAnchor ?? []);
  return nodes.flatMap((node) => {
    const { pointer, keywords } = node;
    const { $schema, $dynamicRef } = keywords;
    if (typeof $schema === "string" && !KNOWN_DIALECT.test($schema))
      return badSchema(`${pointer}/$schema`, "has a $schema that isn't a draft of JSON Schema. Remove it");

    const anchor = typeof $dynamicRef === "string" ? $dynamicRef.split("#")[1] : undefined;
    if (anchor !== undefined && anchors.indexOf(anchor) !== anchors.lastIndexOf(anchor)) {
      const complaint =
        "has a $dynamicRef with several anchors to choose from, which isn't supported. Use $ref";
      return badSchema(`${pointer}/$dynamicRef`, complaint);
    }

    const contradicting = node.choices
      .flatMap((choice) => (choice.kind === "dependency" ? choice.branches : []))
      .find((branch) => forbidsKeyOf(node, branch) || forbidsKeyOf(branch, node));
    const complaint =
      'uses dependentSchemas beside an "additionalProperties": false that forbids one of the declared properties. Use "unevaluatedProperties": false';
    return contradicting ? badSchema(contradicting.pointer, complaint) : [];
  });
}

function forbidsKeyOf(closed: SchemaNode, other: SchemaNode): boolean {
  if (!closed.additionalProperties?.never) return false;
  const names = partsOf(other).flatMap(({ properties }) => [...properties.keys()]);
  return names.some((name) => !partsOf(closed).some(({ properties }) => properties.has(name)));
}
