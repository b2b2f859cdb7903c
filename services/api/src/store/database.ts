import { drizzle, type NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Pool, PoolClient, QueryConfig } from "pg";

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

type Query = (config: QueryConfig, values?: unknown[]) => Promise<unknown>;

/** Checks that run side by side share a connection, and `pg` wants its queries one at a time. */
export function oneAtATime(send: Query): Db {
  let last: Promise<unknown> = Promise.resolve();
  const query: Query = (config, values) => {
    const answer = last.then(() => send(config, values));
    last = answer.catch(() => undefined);
    return answer;
  };
  return drizzle({ client: { query } as PoolClient });
}

export async function withConnection<Result>(pool: Pool, work: (db: Db) => Promise<Result>): Promise<Result> {
  // Drizzle's own transactions on a pool leak the connection when BEGIN fails.
  const client = await pool.connect();
  let isReleased = false;
  function query(config: QueryConfig, values?: unknown[]): Promise<unknown> {
    if (isReleased) throw new Error("A query came after its connection was released.");
    return client.query(config, values);
  }
  try {
    return await work(oneAtATime(query));
  } finally {
    isReleased = true;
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

/** A Drizzle query with placeholders. */
export interface Statement<Result> {
  prepare(name: string): { execute(values: Record<string, unknown>): Promise<Result> };
}

/** Runs a query that is built only once. It has no name, so that outside a write it is planned afresh. */
export function prepared<Result>(
  build: (db: Db) => Statement<Result>,
): (db: Db, values: Record<string, unknown>) => Promise<Result> {
  const statement = oncePerDb((db) => build(db).prepare(""));
  return (db, values) => statement(db).execute(values);
}
