import type { Reading } from "./scanner.ts";

/** Says which file has each key. A file that loads gets one: the key it claims, or one made from its path. */
export function assignKeys(readings: Reading[], held: ReadonlyMap<Reading, string[]>): Map<string, Reading> {
  const owners = new Map<string, Reading>();
  for (const [file, keys] of held) {
    for (const key of keys) if (!file.definition || file.definition.key === key) owners.set(key, file);
  }

  const waiting = new Map<Reading, string>();
  for (const file of readings) {
    if (file.definition && owners.get(file.definition.key) !== file) waiting.set(file, file.definition.key);
  }
  const give = (file: Reading, key: string | undefined): void => {
    if (key === undefined || owners.has(key)) return;
    owners.set(key, file);
    waiting.delete(file);
  };
  const heldPathKey = (file: Reading): string | undefined =>
    held.get(file)?.find((key) => key === pathKey(file) || key.replace(/-\d+$/, "") === pathKey(file));

  // A duplicate keeps its path key against newcomers.
  for (const [file, claim] of waiting) if (owners.has(claim)) give(file, heldPathKey(file));
  // Duplicates ask last for a key that has come free, so that a moved file gets its own back.
  for (const [file, claim] of waiting) if (heldPathKey(file) === undefined) give(file, claim);
  for (const [file, claim] of waiting) give(file, owners.has(claim) ? heldPathKey(file) : claim);
  for (const file of waiting.keys()) give(file, firstFree(pathKey(file), owners));
  return owners;
}

function pathKey({ path }: Reading): string {
  return path.slice(0, -".md".length);
}

function firstFree(base: string, taken: ReadonlyMap<string, unknown>): string {
  let key = base;
  for (let number = 2; taken.has(key); number++) key = `${base}-${number}`;
  return key;
}
