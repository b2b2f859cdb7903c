import { getOwn, isArray } from "../json.ts";
import { findPlaceholderLookalikes, isSecretPlaceholder } from "../placeholders.ts";
import { childPointer, parsePointer } from "../pointer.ts";
import type { SettingsIssue, Values } from "../types.ts";
import { sentence } from "../validation/messages.ts";

const RESERVED = 'can\'t hold "$secret", which only stands for a stored secret. Send the value itself';

/** Refuses placeholders that are neither at a secret's place nor where the layer already has them. */
export function checkPlaceholders(set: Values, stored: Values, secretPlaces: Set<string>): SettingsIssue[] {
  const found = findPlaceholderLookalikes(set);
  if (found.length === 0) return [];
  const kept = new Set(
    findPlaceholderLookalikes(stored).map(({ path, value }) => placeOf(stored, path, value)),
  );
  return found
    .filter(({ path, value }) => {
      return !isSecretPlaceholder(value) || !(secretPlaces.has(path) || kept.has(placeOf(set, path, value)));
    })
    .map(({ path }) => ({ code: "INVALID_VALUE", path, message: sentence(path, RESERVED) }));
}

/** The placeholder with its path, less the row numbers, since a row may move. */
function placeOf(root: Values, path: string, placeholder: Values): string {
  let holder: unknown = root;
  let place = "";
  for (const key of parsePointer(path) ?? []) {
    place = isArray(holder) ? `${place}/~` : childPointer(place, key);
    holder = getOwn(holder, key);
  }
  return JSON.stringify([place, placeholder]);
}
