import DataLoader from "dataloader";
import type { Db } from "./database.ts";

/** Lookups made through one `db` in the same tick share a query. Nothing is remembered, so all are fresh. */
export function batched<Key, Row>(
  fetch: (db: Db, keys: Key[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): (db: Db, key: Key) => Promise<Row | null> {
  const loaders = new WeakMap<Db, DataLoader<Key, Row | null>>();
  const createLoader = (db: Db): DataLoader<Key, Row | null> =>
    new DataLoader(
      async (keys) => {
        const rows = new Map((await fetch(db, [...new Set(keys)])).map((row) => [keyOf(row), row]));
        return keys.map((key) => rows.get(key) ?? null);
      },
      { cache: false },
    );

  return (db, key) => {
    const loader = loaders.get(db) ?? createLoader(db);
    loaders.set(db, loader);
    return loader.load(key);
  };
}
