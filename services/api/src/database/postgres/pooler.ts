import pg from "pg";

// Behind a pooler a session lasts for one transaction, and then serves someone else. So nothing may be left in it.

/** A connection to a pooler. It sends every statement unnamed, as a name would outlast the transaction. */
export class PoolerClient extends pg.Client {
  override query(statement: unknown, ...rest: unknown[]): never {
    const { name, submit } = statement as { name?: string; submit?: unknown };
    // A query object gets its answers as itself, while a plain config may be shared between pools.
    const unnamed = name
      ? Object.assign(submit ? (statement as object) : { ...(statement as object) }, { name: "" })
      : statement;
    return (super.query as (...args: unknown[]) => never)(unnamed, ...rest);
  }
}

/** Gives each `query` of the pool a transaction with a lock timeout, since a pooler refuses one for the session. */
export function withLockTimeout(pool: pg.Pool, milliseconds: number): pg.Pool {
  async function query(config: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    const client = await pool.connect();
    try {
      await client.query(`begin; set local lock_timeout = ${milliseconds}`);
      const result = await client.query(config, values);
      await client.query("commit");
      client.release();
      return result;
    } catch (error) {
      client.release(error as Error);
      throw error;
    }
  }
  return Object.assign(pool, { query });
}
