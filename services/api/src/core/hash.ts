import { createHash } from "node:crypto";

/** Null fields are left out, so a field that a later release adds changes no hash until it is used. */
export function contentHash(fields: object): string {
  const entries = Object.entries(fields)
    .filter(([, value]) => value !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(entries)).digest("hex").slice(0, 32);
}
