import { isArray, isObject } from "./json.ts";

export const MAX_LEVELS = 32;
const MAX_BYTES = 256 * 1024;
const TOO_DEEP = `${MAX_LEVELS} levels`;
const TOO_BIG = `${MAX_BYTES / 1024} KiB`;

const encoder = new TextEncoder();

/** Null, or the limit that the value breaks, in words. The size is that of its compact JSON in UTF-8. */
export function checkJsonLimits(value: unknown): string | null {
  const pending: [value: unknown, level: number][] = [[value, 1]];
  let bytes = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [item, level] = next;
    if (isArray(item) || isObject(item)) {
      if (level > MAX_LEVELS) return TOO_DEEP;
      const children = isArray(item) ? item : Object.values(item);
      bytes += 1 + Math.max(children.length, 1);
      if (bytes > MAX_BYTES) return TOO_BIG;
      if (isObject(item)) for (const key of Object.keys(item)) bytes += scalarBytes(key) + 1;
      for (const child of children) pending.push([child, level + 1]);
    } else {
      bytes += scalarBytes(item);
    }
    if (bytes > MAX_BYTES) return TOO_BIG;
  }
  return null;
}

function scalarBytes(value: unknown): number {
  if (typeof value !== "string") return String(value).length;
  if (value.length > MAX_BYTES) return value.length;
  return /^[ !#-[\]-~]*$/.test(value) ? value.length + 2 : encoder.encode(JSON.stringify(value)).length;
}
