import { isDeepStrictEqual } from "node:util";
import { childPointer, isSecretPlaceholder } from "@reins/settings";

export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

type Fields = Record<string, unknown>;

/** The fields that differ, and inside `values` each setting that does. What is missing reads as null. */
export function differences(before: Fields, after: Fields, parent = ""): Difference[] {
  return Object.keys({ ...before, ...after })
    .sort()
    .flatMap((name) => {
      const path = childPointer(parent, name);
      const [was, is] = [before, after].map((fields) =>
        Object.hasOwn(fields, name) ? fields[name] : undefined,
      );
      if (isDeepStrictEqual(was, is)) return [];
      if (path.startsWith("/values") && isGroup(was) && isGroup(is))
        return differences(was ?? {}, is ?? {}, path);
      return [{ path, before: was ?? null, after: is ?? null }];
    });
}

function isGroup(value: unknown): value is Fields | undefined {
  if (value === undefined) return true;
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isSecretPlaceholder(value);
}
