import { jsonType } from "../json.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { declares, fieldsOf, possibleFieldsOf } from "../schema/fields.ts";
import type { SchemaNode, Union } from "../schema/node.ts";
import { Shape } from "../schema/shape.ts";
import { typesOf } from "../schema/traits.ts";
import type { Fit } from "./findings.ts";

export interface RankedBranch {
  branch: SchemaNode;
  fit: Fit;
  /** Counts of faults, the most telling first. */
  faults: number[];
}

export interface Judge {
  matches: Matcher;
  fit(node: SchemaNode, value: unknown): Fit;
}

export function branchesOfType(union: Union, value: unknown): SchemaNode[] {
  const type = jsonType(value);
  return union.branches.filter((branch) => type && typesOf(branch).includes(type));
}

/** The branches that fit best, in the order written. `around` is what applies beside the union. */
export function bestBranches(
  branches: SchemaNode[],
  value: unknown,
  around: Shape,
  judge: Judge,
): RankedBranch[] {
  const keys = isGroup(value) ? Object.keys(value) : [];
  const outer = fieldsOf(around);
  const ownKeys = outer.openExplicitly ? [] : keys.filter((key) => !declares(outer, key, judge.matches));
  const ranked = branches.map((branch) => {
    const fit = judge.fit(branch, value);
    const fields = possibleFieldsOf(Shape.of([branch]));
    const foreign = ownKeys.filter(
      (key) => fields.closed && !declares(fields, key, judge.matches) && !fields.newNames.has(key),
    );
    // A branch that only refines its surroundings isn't expected to declare their keys again.
    const undeclared = ownKeys.length === keys.length ? fit.counts.undeclared : 0;
    const { invalid, forbidden, missing } = fit.counts;
    return { branch, fit, faults: [foreign.length, undeclared + forbidden, invalid, missing] };
  });
  ranked.sort(compare);
  return ranked.filter((entry) => compare(entry, ranked[0] ?? entry) === 0);
}

function compare(a: RankedBranch, b: RankedBranch): number {
  return a.faults.map((count, index) => count - (b.faults[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
