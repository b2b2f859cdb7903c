import type { PgTable } from "drizzle-orm/pg-core";
import type { Logger } from "pino";
import { Budget, type BudgetLimits } from "../core/budget/budget.ts";
import type { LoadBudget } from "../core/budget/load-budget.ts";
import type { Database, Db } from "../database/database.ts";
import { describeFailure, isDatabaseUnavailable } from "../database/failures.ts";
import { migrate } from "../database/migrate.ts";
import { openDatabase, type DatabaseOptions } from "../database/open.ts";
import { OtherRelease } from "../database/other-releases.ts";
import { Reader, type Caller } from "../database/reading/reader.ts";
import type { WrittenChanges } from "./commit.ts";
import { DefinitionCache } from "./definitions.ts";
import { Feed } from "./feed.ts";
import { Freshness } from "./freshness.ts";
import { readHead } from "./head.ts";
import type { Kinds } from "./kinds.ts";
import { RecordReader } from "./record-reader.ts";

export interface Store {
  database: Database;
  /** For reads. Writes go through commit(). */
  reader: Reader;
  /** The reader's. */
  readonly db: Db;
  /** Reads records through `db`. */
  readonly records: RecordReader;
  kinds: Kinds;
  definitions: DefinitionCache;
  feed: Feed;
  budget: Budget;
  /** What the tokens that are limited to a project may store in it. */
  projectQuotaBytes: number;
}

/** What the modules keep in the database. */
export interface Contents {
  kinds: Kinds;
  /** Tables that change without a commit, such as the leases. */
  unloggedTables: PgTable[];
}

export interface StoreOptions extends DatabaseOptions {
  budget: BudgetLimits;
  projectQuotaBytes: number;
  /** How long to go on from memory without the database. */
  maxOfflineSeconds: number;
}

export async function openStore(
  options: StoreOptions,
  { kinds, unloggedTables }: Contents,
  log: Logger,
): Promise<Store & { close(): Promise<void> }> {
  const database = await openDatabase(options, log, [
    ...unloggedTables,
    ...kinds.all.map(({ table }) => table),
  ]);
  const closing = new AbortController();
  function close(): Promise<void> {
    closing.abort();
    return database.close();
  }

  try {
    await migrate(database, log);
    const budget = new Budget(options.budget);
    const reader = new Reader(database.readers, { account: budget.own });
    const { db } = reader;

    const feed = new Feed(
      database,
      kinds,
      await readHead(db),
      new Freshness(options.maxOfflineSeconds * 1000),
    );
    const definitions = new DefinitionCache();
    feed.onReset(() => definitions.clear());
    if (database.isShared) followOthers(database, feed, closing.signal, log);
    const records = new RecordReader({ kinds, definitions }, db);
    const { projectQuotaBytes } = options;
    return { database, reader, db, records, kinds, definitions, feed, budget, projectQuotaBytes, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The store as one request sees it: all that it reads goes on its caller's account. */
export class RequestStore implements Store {
  readonly database: Database;
  readonly reader: Reader;
  readonly kinds: Kinds;
  readonly definitions: DefinitionCache;
  readonly feed: Feed;
  readonly budget: Budget;
  readonly projectQuotaBytes: number;
  #records: RecordReader | undefined;

  constructor(store: Store, caller: Caller, load?: LoadBudget) {
    this.database = store.database;
    this.reader = new Reader(store.database.readers, caller, load);
    this.kinds = store.kinds;
    this.definitions = store.definitions;
    this.feed = store.feed;
    this.budget = store.budget;
    this.projectQuotaBytes = store.projectQuotaBytes;
  }

  /** Made on demand, as most requests are answered from memory. */
  get db(): Db {
    return this.reader.db;
  }

  get records(): RecordReader {
    return (this.#records ??= new RecordReader(this, this.db));
  }

  /** Until the next call, `records` reads with these changes laid over, or with none as they are stored. */
  layOver(written?: Pick<WrittenChanges, "changes" | "content">): void {
    this.#records = written && new RecordReader(this, this.db, written.content, written.changes);
  }

  readThrough(records: RecordReader): void {
    this.#records = records;
  }
}

function followOthers(database: Database, feed: Feed, signal: AbortSignal, log: Logger): void {
  feed.onReset(() =>
    log.warn(
      { revision: feed.applied },
      "The database's log isn't the one that this server followed, as after a restore. Starting afresh.",
    ),
  );
  feed.freshness.on("expired", () =>
    log.error(
      "The database has been away for REINS_MAX_OFFLINE_SECONDS. Nothing is served until it is back.",
    ),
  );
  database.watchRevision?.((revision) => feed.advance(revision));

  let reported: string | null = null;
  async function compare(): Promise<boolean> {
    try {
      await feed.compare();
      reported = null;
      return true;
    } catch (error) {
      if (error instanceof OtherRelease) {
        log.error(`${error.message} This server stops, as it would misread them.`);
        database.abandon?.();
        feed.freshness.end();
      }
      const cause = describeFailure(error);
      if (signal.aborted || isDatabaseUnavailable(error) || cause === reported) return false;
      reported = cause;
      log.error(`Can't read the change log: ${cause}`);
      return false;
    }
  }
  void feed.freshness.keepUp(compare, signal);
}
