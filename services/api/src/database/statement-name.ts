import { createHash } from "node:crypto";

/** Names a prepared statement after its text, so that no two servers or releases give one name to different ones. */
export function statementName(text: string): string {
  return `reins_${createHash("sha256").update(text).digest("hex").slice(0, 32)}`;
}
