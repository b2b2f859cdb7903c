import type { ReadDb } from "../database.ts";
import { sharedReads } from "./shared-reads.ts";

/** Lookups by key that share a query with others in the same tick. Nothing is remembered, so all are fresh. */
export function batched<Key, Row>(
  fetch: (db: ReadDb, keys: Key[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): (db: ReadDb, key: Key) => Promise<Row | null> {
  return sharedReads(async (db, keys: Key[]) => {
    const rows = new Map((await fetch(db, [...new Set(keys)])).map((row) => [keyOf(row), row]));
    return keys.map((key) => rows.get(key) ?? null);
  });
}
