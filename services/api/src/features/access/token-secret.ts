import { hash, randomBytes } from "node:crypto";

export function newTokenSecret(): string {
  return `reins_${randomBytes(32).toString("base64url")}`;
}

/** All that is stored of a secret. 256 random bits need no salt and no slow hash. */
export function tokenIdOf(secret: string): string {
  return hash("sha256", secret, "base64url");
}
