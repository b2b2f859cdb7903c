import { hash, randomBytes } from "node:crypto";

export function newTokenSecret(): string {
  return `reins_${randomBytes(32).toString("base64url")}`;
}

/** All that is stored of a secret. Random bits need no salt and no slow hash, and 132 of the hash are plenty. */
export function tokenIdOf(secret: string): string {
  return hash("sha256", secret, "base64url").slice(0, 22);
}
