import { isArray, isObject } from "../json.ts";
import { BOUNDS, type Bound } from "../validation/limit-keywords.ts";

/** The first bound that the value breaks. A form can tell this much without the server's validator. */
export function brokenBound(
  limitOf: (keyword: string) => unknown,
  value: unknown,
): [keyword: Bound, limit: number] | undefined {
  const [size, ending] = measure(value);
  for (const keyword of BOUNDS) {
    const limit = limitOf(keyword);
    if (typeof limit !== "number" || !keyword.endsWith(ending)) continue;
    const room = /min/i.test(keyword) ? size - limit : limit - size;
    if (room < 0 || (room === 0 && keyword.startsWith("exclusive"))) return [keyword, limit];
  }
  return undefined;
}

/** A value's size, and how the keywords that bound it end. */
function measure(value: unknown): [size: number, ending: string] {
  if (typeof value === "number") return [value, "imum"];
  if (typeof value === "string") return [[...value].length, "Length"];
  if (isArray(value)) return [value.length, "Items"];
  return [isObject(value) ? Object.keys(value).length : NaN, "Properties"];
}
