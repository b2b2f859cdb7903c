import { childPointer } from "./pointer.ts";

export const INEXACT = "is a number with too many digits to be kept exactly. Write it as text, in quotes";

/** Above 2^53, JSON has rounded a number before any of our code sees it. A short one such as 6.02e23 is as meant. */
function isInexact(number: number): boolean {
  return Math.abs(number) > Number.MAX_SAFE_INTEGER && !/^-?[\d.]{1,12}e/.test(String(number));
}

/** The paths of the numbers that may not be what was typed. */
export function findInexactNumbers(value: unknown, path = ""): string[] {
  if (typeof value === "number") return isInexact(value) ? [path] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => findInexactNumbers(child, childPointer(path, key)));
}
