import { childPointer } from "./pointer.ts";

export const INEXACT = "is a number with too many digits to be kept exactly. Write it as text, in quotes";

/** The paths of the numbers above 2^53. JSON has rounded such a number before any of our code sees it. */
export function findInexactNumbers(value: unknown, path = ""): string[] {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER ? [path] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => findInexactNumbers(child, childPointer(path, key)));
}
