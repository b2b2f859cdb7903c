import { drizzle } from "drizzle-orm/node-postgres";
import type { Client, Pool, PoolClient, QueryConfig, QueryResult } from "pg";
import { LoadBudget, LoadRefused } from "../../core/load-budget.ts";
import { withConnection, type Db, type ReadDb } from "../database.ts";
import { clientOf } from "../prepared.ts";
import { meteredQuery } from "./metered-query.ts";

/** One caller's way to the pool. All that it loads goes on its budget, or without one on a budget for each read. */
export class Reader {
  #db: Db | undefined;

  constructor(
    readonly pool: Pool,
    readonly budget?: LoadBudget,
  ) {}

  /** A transaction has none. */
  static of(db: ReadDb): Reader | undefined {
    const client = clientOf(db);
    return client instanceof Reader ? client : undefined;
  }

  get db(): Db {
    return (this.#db ??= drizzle({ client: this as unknown as PoolClient }));
  }

  /** What Drizzle calls. */
  query(config: QueryConfig, values?: unknown[]): Promise<QueryResult> {
    return this.#withBudget(async (budget) => {
      const client = await this.pool.connect();
      let isBroken = false;
      try {
        // A request may have a thousand statements waiting when it is refused.
        budget.check();
        return await meteredQuery(client, budget, config, values);
      } catch (error) {
        isBroken = !(error instanceof LoadRefused) || (client as Client).connection.stream.destroyed;
        throw error;
      } finally {
        client.release(isBroken);
      }
    });
  }

  /** Several reads that all see one revision. They hold up no write. */
  inSnapshot<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
    return this.#withBudget((budget) =>
      withConnection(
        this.pool,
        (db) => db.transaction(work, { isolationLevel: "repeatable read", accessMode: "read only" }),
        (client, config, values) => meteredQuery(client, budget, config, values),
      ).catch((error: unknown) => {
        // The rollback fails too on a closed socket, and Drizzle reports that.
        budget.check();
        throw error;
      }),
    );
  }

  #withBudget<Result>(work: (budget: LoadBudget) => Promise<Result>): Promise<Result> {
    return this.budget ? this.budget.unlessRefused(work(this.budget)) : LoadBudget.during(work);
  }
}

/** Builds something once for all the readers of a pool, and once for each transaction. */
export function oncePerSource<Built>(build: () => Built): (db: ReadDb) => Built {
  const built = new WeakMap<Pool | ReadDb, Built>();
  return (db) => {
    const source = Reader.of(db)?.pool ?? db;
    if (!built.has(source)) built.set(source, build());
    return built.get(source) as Built;
  };
}
