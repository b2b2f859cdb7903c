import { withSortedKeys } from "@reins/prompt/hash";
import { isGroup, isSecretPlaceholder } from "@reins/settings";
import { ReinsError } from "../../core/errors.ts";

/** Fields by which a row is still the same one, though others of its fields have changed. */
const NAMING_FIELDS = ["id", "key", "name"];

type Likeness = (row: unknown) => string | undefined;

const content: Likeness = (row) => JSON.stringify(withSortedKeys(withoutSecrets(row)));

const LIKENESSES: Likeness[] = [
  content,
  (row) => {
    const names = isGroup(row) ? NAMING_FIELDS.map((field) => content(row[field])) : [];
    return names.some((name) => name !== undefined) ? JSON.stringify(names) : undefined;
  },
];

export function holdsSecret(value: unknown): boolean {
  return (
    isSecretPlaceholder(value) ||
    (typeof value === "object" && value !== null && Object.values(value).some(holdsSecret))
  );
}

/** Undefined where secrets are all that there is. */
export function withoutSecrets(value: unknown): unknown {
  if (!holdsSecret(value)) return value;
  if (isSecretPlaceholder(value)) return undefined;
  const rest = Object.entries(value as object)
    .map(([name, inner]) => [name, withoutSecrets(inner)] as const)
    .filter(([, inner]) => inner !== undefined);
  if (rest.length === 0) return undefined;
  return Array.isArray(value) ? rest.map(([, inner]) => inner) : Object.fromEntries(rest);
}

/** For each row of a document's list, the stored row whose secrets are its own. It never guesses. */
export function matchRows(sent: unknown[], stored: unknown[], path: string): unknown[] {
  if (!holdsSecret(stored)) return [];
  const plain = (row: unknown): string => content(row) ?? "{}";
  if (sent.length === stored.length && sent.every((row, index) => plain(row) === plain(stored[index])))
    return stored;

  const matched: unknown[] = [];
  const [sentLeft, storedLeft] = [new Map(sent.entries()), new Map(stored.entries())];
  for (const likeness of LIKENESSES) {
    const candidates = uniqueRows(storedLeft, likeness);
    for (const [key, index] of uniqueRows(sentLeft, likeness)) {
      const match = candidates.get(key);
      if (match === undefined) continue;
      matched[index] = stored[match];
      sentLeft.delete(index);
      storedLeft.delete(match);
    }
  }
  // Rows that are only added, or only removed, leave no doubt.
  if (sentLeft.size === 0 || !holdsSecret([...storedLeft.values()])) return matched;
  const message =
    "This list's rows can't be matched to the stored rows that hold secrets. A row is known by its id, key or name, or else by all of its fields. Make this change in the agent's settings, or remove the old row and add the new one in two steps.";
  throw new ReinsError("SECRET_UNMATCHED", message, path);
}

/** The index of each row that is like no other, by its likeness. */
function uniqueRows(rows: Map<number, unknown>, likeness: Likeness): Map<string, number> {
  const unique = new Map<string, number>();
  const seen = new Set<string>();
  for (const [index, row] of rows) {
    const key = likeness(row);
    if (key === undefined) continue;
    if (seen.has(key)) unique.delete(key);
    else unique.set(key, index);
    seen.add(key);
  }
  return unique;
}
