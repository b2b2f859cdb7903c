import { randomBytes } from "node:crypto";
import type { Pool, PoolClient, QueryConfig, QueryResult } from "pg";
import type { LoadBudget } from "../core/budget/load-budget.ts";
import { oneAtATime, type Db } from "./database.ts";
import { isDatabaseUnavailable, writeBlockOf } from "./failures.ts";
import { requireOwnTables } from "./other-releases.ts";
import { meteredQuery } from "./reading/metered-query.ts";
import { statementName } from "./statement-name.ts";

export const LOCK_TIMEOUT_MS = 30_000;

export const WRITER_PREFIX = "reins writer";
/** The `application_name` by which other servers know this one's writes. */
export const WRITER_NAME = `${WRITER_PREFIX} ${randomBytes(4).toString("hex")}`;

const PREPARED_ON_A_CONNECTION = 200;

// Under a stricter isolation, a write would read from before it was given the lock. A prepared plan is kept
// while its table grows, so one that was made for a few rows mustn't scan them. Scans that can't be avoided
// then look so costly that they would be compiled. Every setting is local, as a pooler shares the session.
const BEGIN = `
  begin isolation level read committed;
  set local enable_seqscan = off;
  set local jit = off;
  set local lock_timeout = ${LOCK_TIMEOUT_MS};
  set local idle_in_transaction_session_timeout = 10000;
  set local application_name = '${WRITER_NAME}';
  select revision, migration from reins.revision_counter for update`;

/** One transaction takes no further write after so many, or after so long, as none is answered before its end. */
const GROUP_SIZE = 32;
const GROUP_MS = 25;

/** It is told the newest revision and the newest that is committed, and says which is the newest after it. */
type Work<Result> = (tx: Db, newest: number, committed: number) => Promise<Result & { revision: number }>;

interface Write {
  work: Work<unknown>;
  budget: LoadBudget;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** It goes with a write's first statement, which saves a round trip. */
interface Savepoint {
  name: string;
  isSent: boolean;
}

/** The writes that wait for one of a pool's connections, oldest first. */
const queues = new WeakMap<Pool, Set<Write>>();

/**
 * Runs the work while it holds the lock that all writes share. Writes that are waiting by then join its
 * transaction, one after another, so that they all wait for the disk only once.
 */
export function inWriteTransaction<Result>(
  pool: Pool,
  budget: LoadBudget,
  work: Work<Result>,
): Promise<Result> {
  const waiting = queues.get(pool) ?? new Set();
  queues.set(pool, waiting);
  return new Promise((resolve, reject) => {
    const write: Write = { work, budget, resolve, reject };
    waiting.add(write);
    pool.connect().then(
      (client) => (waiting.delete(write) ? lead(client, write, waiting) : client.release()),
      (error: Error) => waiting.delete(write) && reject(error),
    );
  });
}

async function lead(client: PoolClient, first: Write, waiting: Set<Write>): Promise<void> {
  const group = [first];
  let isBroken = false;
  try {
    const committed = await beginWrite(client);
    const result = await first.work(preparing(client, first.budget), committed, committed);
    let newest = result.revision;
    // Even a refusal is held back, since its cause may be a write that then isn't stored.
    const answers = [(): void => first.resolve(result)];
    const closesAt = performance.now() + GROUP_MS;
    for (const write of waiting) {
      if (group.length === GROUP_SIZE || performance.now() > closesAt) break;
      waiting.delete(write);
      group.push(write);
      // Each has its own name, so that one which wasn't set can't roll back the write before it.
      const savepoint = { name: `write_${group.length}`, isSent: false };
      try {
        const written = await write.work(preparing(client, write.budget, savepoint), newest, committed);
        newest = written.revision;
        answers.push(() => write.resolve(written));
      } catch (error) {
        if (savepoint.isSent) {
          await client.query(`rollback to savepoint ${savepoint.name}`).catch((failure: unknown) => {
            // Where the write broke the connection, its own error says why.
            throw isDatabaseUnavailable(error) ? error : failure;
          });
        }
        answers.push(() => write.reject(error));
      }
    }
    const { command } = await client.query("commit");
    if (command !== "COMMIT") throw new Error("A statement had failed, so the transaction was rolled back.");
    for (const answer of answers) answer();
  } catch (error) {
    // A session may stay read-only after its database no longer is.
    isBroken = writeBlockOf(error) === "read-only database";
    await client.query("rollback").catch(() => (isBroken = true));
    for (const write of group) write.reject(error);
  } finally {
    client.release(isBroken);
  }
}

/** Begins a transaction, and takes the lock that all writes share. Returns the newest revision. */
export async function beginWrite(client: PoolClient): Promise<number> {
  const begun = (await client.query(BEGIN)) as unknown as QueryResult<{
    revision: string;
    migration: string;
  }>[];
  const counter = begun.at(-1)?.rows[0];
  if (!counter) throw new Error("The counter table has lost its row.");
  requireOwnTables(Number(counter.migration));
  return Number(counter.revision);
}

const namesOn = new WeakMap<PoolClient, Map<string, string>>();

/** Every write waits for the one before, and most of a short statement's time goes into parsing and planning it. */
function preparing(client: PoolClient, budget: LoadBudget, savepoint?: Savepoint): Db {
  const names = namesOn.get(client) ?? new Map<string, string>();
  namesOn.set(client, names);
  function query(config: QueryConfig, values?: unknown[]): Promise<QueryResult> {
    // What a failed write has left queued mustn't run among the statements of the next.
    budget.check();
    if (!names.has(config.text) && names.size < PREPARED_ON_A_CONNECTION) {
      names.set(config.text, statementName(config.text));
    }
    const after = savepoint && !savepoint.isSent ? `savepoint ${savepoint.name}` : undefined;
    if (savepoint) savepoint.isSent = true;
    const named = { ...config, name: config.name || names.get(config.text) };
    return meteredQuery(client, budget, named, values, { inTransaction: true, after });
  }
  return oneAtATime(query);
}
