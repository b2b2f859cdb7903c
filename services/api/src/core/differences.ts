import { isDeepStrictEqual } from "node:util";
import { pointerTo } from "./input.ts";

export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

type Fields = Record<string, unknown>;

/** The fields that differ. One that is missing counts as null. */
export function differences(before: Fields, after: Fields): Difference[] {
  return Object.keys({ ...before, ...after })
    .sort()
    .map((name) => ({ path: pointerTo("", name), before: before[name] ?? null, after: after[name] ?? null }))
    .filter((difference) => !isDeepStrictEqual(difference.before, difference.after));
}
