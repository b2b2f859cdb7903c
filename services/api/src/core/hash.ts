import { hash } from "node:crypto";

/** Null fields are left out, so a field that a later release adds changes no hash until it is used. */
export function contentHash(fields: object): string {
  const entries = Object.entries(fields)
    .filter(([, value]) => value !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return hash("sha256", JSON.stringify(entries)).slice(0, 32);
}

/** The same JSON with its keys in one order, for hashing data whose order means nothing. */
export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([name, child]) => [name, withSortedKeys(child)]));
}
