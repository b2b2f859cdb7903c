import DataLoader from "dataloader";
import { oncePerDb, type Db } from "./database.ts";

/** Lookups made through one `db` in the same tick share a query. Nothing is remembered, so all are fresh. */
export function batched<Key, Row>(
  fetch: (db: Db, keys: Key[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key,
): (db: Db, key: Key) => Promise<Row | null> {
  const loaderOf = oncePerDb(
    (db) =>
      new DataLoader<Key, Row | null>(
        async (keys) => {
          const rows = new Map((await fetch(db, [...new Set(keys)])).map((row) => [keyOf(row), row]));
          return keys.map((key) => rows.get(key) ?? null);
        },
        { cache: false },
      ),
  );
  return (db, key) => loaderOf(db).load(key);
}
