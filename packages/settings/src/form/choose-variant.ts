import { jsonType, sameJson } from "../json.ts";
import { previewOf, type Entry } from "../merge/stack.ts";
import { isGroup } from "../placeholders.ts";
import type { SchemaNode } from "../schema/node.ts";
import type { Shape } from "../schema/shape.ts";
import type { Checker } from "../validation/checker.ts";
import { bestBranches } from "../validation/rank-branches.ts";
import type { Variant } from "./variants.ts";

interface Undecided {
  place: { declared: Shape };
  variants: Variant[];
  stack: Entry[];
  checker: Checker;
}

/** The preferred variant if the value can be of it, or else the one that the value fits best. */
export function chooseVariant(
  { place, variants, stack, checker }: Undecided,
  preferred = -1,
): Variant | undefined {
  const [value, picked] = [stack[0]?.value, variants[preferred]];
  if (variants.length < 2 || value == null) return picked ?? variants[0];
  const fitting = variants.filter(({ options, type }) =>
    options ? options.some((option) => sameJson(option.value, value)) : !type || type === jsonType(value),
  );
  if (picked && fitting.includes(picked)) return picked;
  if (fitting.length < 2 || fitting[0]?.options) return fitting[0] ?? variants[0];

  const merged = isGroup(value) ? previewOf(stack) : value;
  const branches = fitting.flatMap((variant) => branchOf(variant) ?? []);
  const [best] = bestBranches(branches, merged, place.declared, checker);
  return fitting.find((variant) => branchOf(variant) === best?.branch);
}

function branchOf({ shape, decided }: Variant): SchemaNode | undefined {
  return decided.at(-1)?.branches.find((branch) => shape.nodes.includes(branch));
}
