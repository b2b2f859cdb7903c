import { isDeepStrictEqual } from "node:util";
import { childPointer } from "@reins/settings";
import type { Difference } from "./differences.ts";

/**
 * The settings that two versions of a record hold with equal values, but with their keys in another order.
 * The order inside a setting counts, since it decides what a model writes first.
 */
export function reorderedSettings(
  before: object | null,
  after: object | null,
  isOverride: boolean,
): Difference[] {
  function compare(was: unknown, is: unknown, path: string, levelsToGo: number): Difference[] {
    if (was === is || typeof was !== "object" || typeof is !== "object" || !was || !is) return [];
    if (levelsToGo > 0)
      return Object.entries(is).flatMap(([name, value]) =>
        compare(Reflect.get(was, name), value, childPointer(path, name), levelsToGo - 1),
      );
    return isDeepStrictEqual(was, is) && JSON.stringify(was) !== JSON.stringify(is)
      ? [{ path, before: was, after: is }]
      : [];
  }
  const [was, is] = [before, after].map((record): unknown => record && Reflect.get(record, "values"));
  return compare(was, is, "/values", isOverride ? 2 : 1);
}
