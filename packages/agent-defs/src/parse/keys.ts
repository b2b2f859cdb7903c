import { posix } from "node:path";
import type { Fields } from "./fields.ts";
import { asText } from "./values.ts";

const maxKeyLength = 200;

export function claimedKey(fields: Fields, path: string): string {
  if (fields.id != null) return asText(fields.id) ?? "";
  const name = asText(fields.name);
  if (name !== null && /^[a-z0-9][a-z0-9._-]*$/.test(name)) return name;
  // Composed first, since macOS may spell an accented file name in two code points.
  return posix
    .basename(path)
    .normalize("NFC")
    .toLowerCase()
    .replace(/(\.agent|\.chatmode)?\.md$/, "")
    .replace(/[^\p{L}\p{M}\p{N}._]+/gu, "-");
}

/** Why this can't be a key, or null if it can. */
export function keyFault(key: string): string | null {
  if (key.trim() === "") return "is blank or isn't text";
  if (key.length > maxKeyLength) return `is longer than ${maxKeyLength} characters`;
  return /\p{Cc}/u.test(key) ? "holds a control character" : null;
}
