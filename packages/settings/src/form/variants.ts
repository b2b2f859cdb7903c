import { cached } from "../cached.ts";
import type { JsonType } from "../json.ts";
import { childNodes, isUnion, type SchemaNode, type Union } from "../schema/node.ts";
import type { Shape } from "../schema/shape.ts";
import { objectBranches, tagOf } from "../schema/tags.ts";
import { ownConstants, possibilitiesOf, typesOf } from "../schema/traits.ts";

// Unions side by side multiply, and nobody could choose among so many forms.
const MAX_UNIONS = 4;
const TYPE_COUNT = 6;

export interface Option {
  value: unknown;
  title?: string;
}

/** One form that a value can take, other than null. The objects of a tagged union are one variant. */
export interface Variant {
  shape: Shape;
  /** The unions whose branch `shape` has. */
  decided: Union[];
  /** Undefined for a list of options, and where the schema allows anything. */
  type?: JsonType;
  options?: Option[];
  title?: string;
}

export const variantsOf = cached((shape: Shape): Variant[] => {
  const variants = joinAlike(expand(shape, []), shape);
  const listed = variants.filter(({ options }) => options);
  if (listed.length < 2) return variants;
  const options = listed.flatMap(({ options = [], title }) =>
    options.map(({ value }) => ({ value, title: options.length === 1 ? title : undefined })),
  );
  return [{ shape, decided: [], options }, ...variants.filter((variant) => !variant.options)];
});

/** Nobody should choose between two boxes that look the same, as for `int | float` or two kinds of address. */
function joinAlike(variants: Variant[], around: Shape): Variant[] {
  const hasNumber = variants.some(({ type }) => type === "number");
  return variants.flatMap((variant) => {
    const { type, title } = variant;
    if (title || (type !== "string" && type !== "number")) return variant;
    if (hasNumber && spellsNumber(variant)) return [];
    const alike = variants.filter((other) => other.type === type && !other.title);
    if (alike.length === 1) return variant;
    return alike[0] === variant ? { shape: around, decided: [], type } : [];
  });
}

/** Pydantic's `Decimal` takes a number, or the same number as text with a pattern that starts like this. */
function spellsNumber({ shape }: Variant): boolean {
  return shape.nodes.some(({ pattern }) => pattern?.source.startsWith("^(?!^[-+.]*$)"));
}

/** Whether the schema names null, and doesn't merely allow anything. */
export function isNullable(shape: Shape): boolean {
  const types = typesIn(shape);
  return types.includes("null") && types.length < TYPE_COUNT;
}

/** The title that a branch brings to a shape. */
export function branchTitle(around: Shape, branch: SchemaNode): string | undefined {
  const added = around.with(branch).nodes.slice(around.nodes.length);
  return added.map(({ keywords }) => keywords.title).find((title) => typeof title === "string");
}

function typesIn({ nodes }: Shape): JsonType[] {
  const [first, ...others] = nodes.map(typesOf);
  return first?.filter((type) => others.every((types) => types.includes(type))) ?? [];
}

function expand(shape: Shape, decided: Union[], title?: string): Variant[] {
  const union = shape.choices.filter(isUnion).find((one) => !decided.includes(one) && offersForms(one));
  if (!union || decided.length >= MAX_UNIONS) return byType(shape, decided, title);
  const tagged = tagOf(union) ? objectBranches(union) : [];
  const others = union.branches
    .filter((branch) => !tagged.includes(branch))
    .flatMap((branch) =>
      expand(shape.with(branch), [...decided, union], branchTitle(shape, branch) ?? title),
    );
  return tagged.length > 0 ? [{ shape, decided, type: "object", title }, ...others] : others;
}

/** A union that only adds conditions, such as "one of these is required", is nothing to choose from. */
function offersForms({ branches }: Union): boolean {
  return branches.some(
    (branch) => typesOf(branch).length < TYPE_COUNT || possibilitiesOf(branch).flatMap(childNodes).length > 0,
  );
}

function byType(shape: Shape, decided: Union[], title?: string): Variant[] {
  const { nodes } = shape;
  const constants = nodes.map(ownConstants).filter((list) => list !== undefined);
  const [fewest] = constants.sort((a, b) => a.length - b.length);
  const options = fewest?.filter((value) => value !== null).map((value) => ({ value }));
  if (options) return options.length > 0 ? [{ shape, decided, title, options }] : [];

  const types = typesIn(shape);
  if (nodes.length > 0 && types.length < TYPE_COUNT)
    return types.filter((type) => type !== "null").map((type) => ({ shape, decided, title, type }));
  const isList = nodes.some((node) => node.items ?? node.prefixItems[0]);
  const type = isList ? "array" : nodes.flatMap(childNodes).length > 0 ? "object" : undefined;
  return [{ shape, decided, title, type }];
}
