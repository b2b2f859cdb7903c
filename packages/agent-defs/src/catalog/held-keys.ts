import type { KeyHolders } from "../types.ts";
import type { Reading } from "./scanner.ts";

/** The keys that each file held. Those of built-ins and of files that are gone are left out: they are free. */
export function matchHolders(
  holders: KeyHolders,
  readings: Reading[],
  folders: string[],
): Map<Reading, string[]> {
  const byPath = new Map<string, Reading[]>();
  for (const reading of readings) append(byPath, reading.path, reading);

  const held = new Map<Reading, string[]>();
  for (const [key, { folder, path }] of holders) {
    if (folder === null) continue;
    const samePath = byPath.get(path) ?? [];
    const holder = folders.includes(folder)
      ? samePath.find((reading) => reading.folder === folder)
      : (samePath.find((reading) => reading.definition?.key === key) ?? samePath[0]);
    if (holder) append(held, holder, key);
  }
  return held;
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? []), item]);
}
