import { drizzle, type NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import type { Pool, PoolClient, QueryConfig } from "pg";
import type { WriteHealth } from "./write-health.ts";

/** A pool or a transaction. Inside a transaction use only that: the embedded database has one connection. */
export type Db = PgDatabase<NodePgQueryResultHKT>;

/** A `Db` without its ways to write. */
export type ReadDb = Omit<Db, "insert" | "update" | "delete" | "with" | "transaction">;

export interface Database {
  readers: Pool;
  /** Apart from the readers, so that writes waiting for their turn can't take every connection. */
  writers: Pool;
  /** For keeping up with the log, which mustn't wait behind anyone's slow query. */
  follower: Pool;
  /** False once it has been silent for some seconds. Readers and writers then fail at once. */
  readonly isReachable: boolean;
  writeHealth: WriteHealth;
  /** Whether other servers can be using it too. */
  isShared: boolean;
  /** Reports the newest revision whenever another process may have committed, until `close`. */
  watchRevision?(report: (revision: number) => void): void;
  /** Fails every statement that is under way, and all later ones. */
  abandon?(): void;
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

type Send = (client: PoolClient, config: QueryConfig, values?: unknown[]) => Promise<unknown>;

export async function withConnection<Result>(
  pool: Pool,
  work: (db: Db) => Promise<Result>,
  send: Send = (client, config, values) => client.query(config, values),
): Promise<Result> {
  // Drizzle's own transactions on a pool leak the connection when BEGIN fails.
  const client = await pool.connect();
  let isReleased = false;
  function query(config: QueryConfig, values?: unknown[]): Promise<unknown> {
    if (isReleased) throw new Error("A query came after its connection was released.");
    return send(client, config, values);
  }
  try {
    return await work(oneAtATime(query));
  } finally {
    isReleased = true;
    client.release();
  }
}
