import type { JsonObject } from "../json.ts";
import { isGroup } from "../placeholders.ts";
import { isOldName, readField, type Fields } from "../schema/fields.ts";
import type { ChosenShape } from "./choose-branches.ts";
import type { Entry } from "./stack.ts";

/** Declared keys in the order written, then the others: in the nearest layer's order if it has them all. */
export function keysOf(declared: Set<string>, fields: Fields, stack: Entry[]): Set<string> {
  let keys = declared;
  for (const { live, value } of inOrder(stack)) {
    for (const key of live ? Object.keys(value as JsonObject) : []) {
      if (keys.has(key) || isOldName(fields, key)) continue;
      if (keys === declared) keys = new Set(keys);
      keys.add(key);
    }
  }
  return keys;
}

function inOrder(stack: Entry[]): Entry[] {
  const [nearest, ...further] = stack.filter(({ live }) => live);
  if (!nearest) return [];
  const isCovered = ({ value }: Entry): boolean =>
    Object.keys(value as JsonObject).every((key) => Object.hasOwn(nearest.value as JsonObject, key));
  return further.every(isCovered) ? [nearest] : stack.toReversed();
}

export function entriesAt(key: string, stack: Entry[], { fields, tags }: ChosenShape): Entry[] {
  const entries: Entry[] = [];
  for (const entry of stack) {
    const value = isGroup(entry.value) ? readField(fields, entry.value, key) : undefined;
    if (value === undefined) continue;
    const lock =
      entry.lock === undefined || entry.lock === true ? entry.lock : readField(fields, entry.lock, key);
    entries.push({ layer: entry.layer, value, live: entry.live || tags.get(key) === entry, lock });
  }
  return entries;
}
