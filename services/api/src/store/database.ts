import { drizzle, type NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Pool } from "pg";

/** A pool or a transaction. Inside a transaction use only that: the embedded database has one connection. */
export type Db = PgDatabase<NodePgQueryResultHKT>;

export interface Database {
  readers: Pool;
  /** Apart from the readers, so that writes waiting for their turn can't take every connection. */
  writers: Pool;
  /** For keeping up with the log, which mustn't wait behind anyone's slow query. */
  follower: Pool;
  /** False once it has been silent for some seconds. Readers and writers then fail at once. */
  readonly isReachable: boolean;
  /** Whether other servers can be using it too. */
  isShared: boolean;
  /** Reports the newest revision whenever another process may have committed, until `close`. */
  watchRevision?(report: (revision: number) => void): void;
  close(): Promise<void>;
}

export async function withConnection<Result>(pool: Pool, work: (db: Db) => Promise<Result>): Promise<Result> {
  // Drizzle's own transactions on a pool leak the connection when BEGIN fails.
  const client = await pool.connect();
  try {
    return await work(drizzle(client));
  } finally {
    client.release();
  }
}

/** Several reads that all see one revision. They hold up no write. */
export function inSnapshot<Result>(database: Database, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return withConnection(database.readers, (db) =>
    db.transaction(work, { isolationLevel: "repeatable read", accessMode: "read only" }),
  );
}

/** Builds something once for each `db`, such as a query, which takes Drizzle longer to write than to run. */
export function oncePerDb<Built>(build: (db: Db) => Built): (db: Db) => Built {
  const built = new WeakMap<Db, Built>();
  return (db) => {
    if (!built.has(db)) built.set(db, build(db));
    return built.get(db) as Built;
  };
}
