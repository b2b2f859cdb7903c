import { cached } from "../cached.ts";
import type { Matcher } from "../patterns/matcher.ts";
import type { SettingsSchema } from "../types.ts";
import { graphOf } from "./graph.ts";
import type { Choice, SchemaNode } from "./node.ts";
import { defaultOf, isSecret, partsOf } from "./traits.ts";

// Many conditions on one object combine in more ways than are worth remembering.
const MAX_CACHED_NODES = 24;

/** All the subschemas that apply to one value. Shapes are shared, so work on them is cached by identity. */
export class Shape {
  static readonly anything = new Shape([]);

  readonly nodes: SchemaNode[];
  readonly choices: Choice[];
  readonly secret: boolean;
  readonly defaultValue: unknown;
  readonly #extended = new WeakMap<SchemaNode, Shape>();

  private constructor(nodes: SchemaNode[]) {
    this.nodes = nodes;
    this.choices = nodes.flatMap((node) => node.choices);
    this.secret = nodes.some(isSecret);
    const value = nodes.map(defaultOf).find((found) => found !== undefined);
    this.defaultValue = this.secret && value !== null ? undefined : value;
  }

  static of(nodes: SchemaNode[]): Shape {
    if (nodes.length > MAX_CACHED_NODES) return new Shape([...new Set(nodes.flatMap(partsOf))]);
    return nodes.reduce((shape, node) => shape.with(node), Shape.anything);
  }

  with(node: SchemaNode): Shape {
    let shape = this.#extended.get(node);
    if (!shape) {
      shape = this.nodes.includes(node) ? this : new Shape([...new Set([...this.nodes, ...partsOf(node)])]);
      if (this.nodes.length <= MAX_CACHED_NODES) this.#extended.set(node, shape);
    }
    return shape;
  }

  property(key: string, matches: Matcher): Shape {
    const declared = this.declaredProperty(key, matches);
    if (declared.nodes.length > 0) return declared;
    return Shape.of(
      this.nodes.flatMap((node) => node.unevaluatedProperties ?? []).filter(({ never }) => !never),
    );
  }

  /** Without `unevaluatedProperties`. A key on which a pattern ran out of time gets that pattern's schema. */
  declaredProperty(key: string, matches: Matcher): Shape {
    const found: SchemaNode[] = [];
    for (const node of this.nodes) {
      const before = found.length;
      const named = node.properties.get(key);
      if (named) found.push(named);
      for (const entry of node.patternProperties) if (matches(entry.pattern, key)) found.push(entry.node);
      // Forbidding other keys is a matter for the object as a whole, whose other parts may declare them.
      const other = node.additionalProperties;
      if (found.length === before && other && !other.never) found.push(other);
    }
    return Shape.of(found);
  }

  item(index: number): Shape {
    const declared = this.declaredItem(index);
    return declared.nodes.length > 0
      ? declared
      : Shape.of(this.nodes.flatMap((node) => node.unevaluatedItems ?? []));
  }

  declaredItem(index: number): Shape {
    return Shape.of(this.nodes.flatMap((node) => node.prefixItems[index] ?? node.items ?? []));
  }
}

/** Adds the branches that `choose` picks, and asks in turn about the choices that those bring. */
export function settle(
  start: Shape,
  choose: (choice: Choice, soFar: Shape) => SchemaNode | undefined,
): Shape {
  let shape = start;
  for (let index = 0, choice = shape.choices[0]; choice; choice = shape.choices[++index]) {
    const branch = choose(choice, shape);
    if (branch) shape = shape.with(branch);
  }
  return shape;
}

const NO_SETTINGS: SettingsSchema = { type: "object", properties: {} };
const shapeOfSchema = cached((schema: SettingsSchema) => Shape.of([graphOf(schema).root]));

export function rootShape(schema: SettingsSchema | null): Shape {
  return shapeOfSchema(schema ?? NO_SETTINGS);
}
