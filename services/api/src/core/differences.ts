import { isDeepStrictEqual } from "node:util";
import { childPointer } from "@reins/settings";
import { isSplit } from "./split-fields.ts";

export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
  /** The side on which a setting or a parameter is set to null, which isn't the same as not being set. */
  setToNull?: "BEFORE" | "AFTER";
}

type Fields = Record<string, unknown>;

/** The fields that differ, and each setting and parameter that does. What is missing reads as null. */
export function differences(before: Fields, after: Fields, parent = ""): Difference[] {
  return Object.keys({ ...before, ...after })
    .sort()
    .flatMap((name): Difference[] => {
      const path = childPointer(parent, name);
      const [was, is] = [before, after].map((fields) =>
        Object.hasOwn(fields, name) ? fields[name] : undefined,
      );
      if (isSame(path, was, is)) return [];
      if (isSplit(path, [was, is])) {
        const inside = differences((was ?? {}) as Fields, (is ?? {}) as Fields, path);
        // A setting that is an empty object has nothing inside, and still differs from one that isn't set.
        if (inside.length > 0 || parent === "") return inside;
      }
      const difference = { path, before: was ?? null, after: is ?? null };
      if (parent === "" || (was !== null && is !== null)) return [difference];
      return [{ ...difference, setToNull: was === null ? "BEFORE" : "AFTER" }];
    });
}

/** The order of an output schema's keys decides what a model writes first. */
function isSame(path: string, was: unknown, is: unknown): boolean {
  return path === "/outputSchema" ? JSON.stringify(was) === JSON.stringify(is) : isDeepStrictEqual(was, is);
}
