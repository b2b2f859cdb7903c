import { drizzle } from "drizzle-orm/node-postgres";
import type { Pool, PoolClient, QueryConfig, QueryResult } from "pg";
import type { Db } from "./database.ts";

const PREPARED_ON_A_CONNECTION = 200;

// Under a stricter isolation, a write would read from before it was given the lock. A prepared plan is kept
// while its table grows, so one that was made for a few rows mustn't scan them. Scans that can't be avoided
// then look so costly that they would be compiled.
const BEGIN = `
  begin isolation level read committed;
  set local enable_seqscan = off;
  set local jit = off;
  select revision from reins.counter for update`;

/** Runs the work while it holds the lock that all writes share, and tells it the newest revision. */
export async function inWriteTransaction<Result>(
  pool: Pool,
  work: (tx: Db, newest: number) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let isBroken = false;
  try {
    const begun = (await client.query(BEGIN)) as unknown as QueryResult<{ revision: string }>[];
    const counter = begun.at(-1)?.rows[0];
    if (!counter) throw new Error("The counter table has lost its row.");
    const result = await work(preparing(client), Number(counter.revision));
    await client.query("commit");
    return result;
  } catch (error) {
    await client.query("rollback").catch(() => (isBroken = true));
    throw error;
  } finally {
    client.release(isBroken);
  }
}

const byClient = new WeakMap<PoolClient, Db>();

/** Every write waits for the one before, and most of a short statement's time goes into parsing and planning it. */
function preparing(client: PoolClient): Db {
  let db = byClient.get(client);
  if (db) return db;
  const names = new Map<string, string>();
  function query(config: QueryConfig, values: unknown[]): Promise<QueryResult> {
    if (!names.has(config.text) && names.size < PREPARED_ON_A_CONNECTION) {
      names.set(config.text, `reins_write_${names.size}`);
    }
    return client.query({ ...config, name: config.name || names.get(config.text) }, values);
  }
  db = drizzle({ client: { query } as PoolClient });
  byClient.set(client, db);
  return db;
}
