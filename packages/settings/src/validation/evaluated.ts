import { isArray, type JsonObject } from "../json.ts";
import { isUnion, reachable, type Choice, type SchemaNode } from "../schema/node.ts";
import type { Judge } from "./rank-branches.ts";

type Container = JsonObject | unknown[];

/**
 * The keys or indexes that a node evaluates, as `unevaluatedProperties` and `unevaluatedItems` mean it: its own,
 * and those of each subschema that holds for the value. A branch in `chosen` counts even if it doesn't hold,
 * since its faults are reported by themselves.
 */
export function evaluatedKeys(
  start: SchemaNode,
  value: Container,
  chosen: SchemaNode[],
  judge: Judge,
): Set<string> {
  const holds = (node: SchemaNode): boolean => judge.fit(node, value).holds;
  function applying(choice: Choice): SchemaNode[] {
    if (isUnion(choice)) return choice.branches.filter((branch) => chosen.includes(branch) || holds(branch));
    if (choice.kind === "dependency") return Object.hasOwn(value, choice.key) ? choice.branches : [];
    const nodes = holds(choice.test) ? [choice.test, choice.whenTrue] : [choice.whenFalse];
    return nodes.filter((node) => node !== undefined);
  }
  const nodes = reachable([start], ({ parts, choices }) => [...parts, ...choices.flatMap(applying)]);

  function evaluates(node: SchemaNode, key: string, child: unknown): boolean {
    const rest = isArray(value) ? node.unevaluatedItems : node.unevaluatedProperties;
    if (rest && node !== start) return true;
    if (isArray(value))
      return (
        Number(key) < node.prefixItems.length ||
        Boolean(node.items ?? (node.contains && judge.fit(node.contains, child).holds))
      );
    return (
      node.properties.has(key) ||
      node.additionalProperties?.never === false ||
      node.patternProperties.some(({ pattern }) => judge.matches(pattern, key) !== false)
    );
  }
  return new Set(
    Object.entries(value).flatMap(([key, child]) =>
      nodes.some((node) => evaluates(node, key, child)) ? [key] : [],
    ),
  );
}
