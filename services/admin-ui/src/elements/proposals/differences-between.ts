import { changedPaths, valueAt, type Tree } from "../../editing/tree.ts";
import type { Difference } from "../../ui/differences.ts";

/** For two records or configurations that the server gave whole. A field that is null counts as absent. */
export function differencesBetween(before: object, after: object): Difference[] {
  const [was = {}, is = {}] = [before, after].map((it): Tree =>
    Object.fromEntries(Object.entries(it).filter(([, value]) => value !== null)),
  );
  return changedPaths(was, is, "").map((path) => {
    const [before, after] = [valueAt(was, path), valueAt(is, path)];
    return { path, before, after, setToNull: before === null ? "BEFORE" : after === null ? "AFTER" : null };
  });
}
