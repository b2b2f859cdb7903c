import { drizzle } from "drizzle-orm/node-postgres";
import type { Client, Pool, PoolClient, QueryConfig, QueryResult } from "pg";
import type { Account } from "../../core/budget/account.ts";
import { LoadBudget } from "../../core/budget/load-budget.ts";
import { withConnection, type Db, type ReadDb } from "../database.ts";
import { JIT_OFF } from "../postgres/jit.ts";
import { PoolerClient } from "../postgres/pooler.ts";
import { clientOf } from "../prepared.ts";
import { meteredQuery } from "./metered-query.ts";

/** A slow request and a subscription check their token again this often. */
const CHECK_MS = 1000;

/** Whom a read is made for. */
export interface Caller {
  account: Account;
  /** Throws unless the caller's token is valid in this database. Memory can be behind, as on a frozen connection. */
  checkToken?: ((db: ReadDb, isMemoryCurrent?: boolean) => Promise<void>) | undefined;
}

/**
 * One caller's way to the pool, within its share of the connections and of the time. All that it loads goes on
 * its budget, or without one on a budget for each read.
 */
export class Reader {
  #db: Db | undefined;
  #check: { done: Promise<void>; expiresAt: number } | undefined;

  constructor(
    readonly pool: Pool,
    readonly caller: Caller,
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

  /** On the same account, for a read whose token is checked in another way. */
  withoutTokenCheck(budget?: LoadBudget): Reader {
    return new Reader(this.pool, { account: this.caller.account }, budget);
  }

  /** Checks the caller's token in the database, once for all the statements that follow soon. */
  checkToken(): Promise<void> | undefined {
    const { checkToken } = this.caller;
    if (!checkToken) return undefined;
    const now = Date.now();
    if (!this.#check || now > this.#check.expiresAt) {
      const check = { done: checkToken(this.withoutTokenCheck().db), expiresAt: now + CHECK_MS };
      check.done.catch(() => (check.expiresAt = 0));
      this.#check = check;
    }
    return this.#check.done;
  }

  /** What Drizzle calls. */
  query(config: QueryConfig, values?: unknown[]): Promise<QueryResult> {
    return this.#inTurn(async (budget) => {
      const client = await this.pool.connect();
      let isBroken = false;
      try {
        budget.check();
        return await (client instanceof PoolerClient
          ? meteredQuery(client, budget, { ...config, name: "" }, values, { after: JIT_OFF })
          : meteredQuery(client, budget, config, values));
      } catch (error) {
        isBroken = !budget.isRefused || (client as Client).connection.stream.destroyed;
        throw error;
      } finally {
        client.release(isBroken);
      }
    });
  }

  /** Several reads that all see one revision. They hold up no write. */
  inSnapshot<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
    async function start(tx: Db): Promise<Result> {
      await tx.execute(JIT_OFF);
      return work(tx);
    }
    return this.#inTurn((budget) =>
      withConnection(
        this.pool,
        (db) => db.transaction(start, { isolationLevel: "repeatable read", accessMode: "read only" }),
        (client, config, values) => meteredQuery(client, budget, config, values),
      ),
    );
  }

  async #inTurn<Result>(work: (budget: LoadBudget) => Promise<Result>): Promise<Result> {
    await this.checkToken();
    const { account } = this.caller;
    const budget = this.budget ?? new LoadBudget(account);
    const start = async (): Promise<Result> => {
      // A request may have a thousand statements waiting when it is refused.
      budget.check();
      await account.pace.paidUp();
      return work(budget);
    };
    try {
      return await budget.unlessRefused(account.tenant.reads(start));
    } catch (error) {
      // A statement that was cut short doesn't know why, and its rollback fails too on a closed socket.
      budget.check();
      throw error;
    } finally {
      if (!this.budget) budget.release();
    }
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
