import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import { StartError } from "../core/errors.ts";
import type { Database } from "./database.ts";
import { describeFailure } from "./failures.ts";

/** A notification carries no data. It only tells replicas to look at the counter. */
export const COMMIT_CHANNEL = "reins_commits";

const CONNECT_TIMEOUT_MS = 10_000;
const HEARTBEAT_MS = 2000;
/** Bounds how late a replica learns of a commit, such as a revocation, when its notification is lost. */
const POLL_MS = 400;
const RECONNECT_MS = 500;

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const config = {
    connectionString: url,
    application_name: "reins",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  await checkUsable(config);

  const readers = createPool({ ...config, max: 10 });
  // The timeouts keep a frozen replica from holding the write lock, and others from waiting on it for ever.
  const writers = createPool({
    ...config,
    max: 2,
    lock_timeout: 30_000,
    idle_in_transaction_session_timeout: 10_000,
  });
  const closing = new AbortController();
  let watching: Promise<void> | undefined;
  return {
    readers,
    writers,
    isShared: true,
    watchRevision(report) {
      watching = keepListening(config, report, closing.signal, log);
    },
    async close() {
      closing.abort();
      await Promise.all([readers.end(), writers.end(), watching]);
    },
  };
}

async function checkUsable(config: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(config);
  const name = `database "${client.database}" at ${client.host}:${client.port}`;
  try {
    await client.connect();
  } catch (error) {
    throw new StartError(
      `Can't connect to the PostgreSQL ${name}: ${describeFailure(error)}. Check REINS_DATABASE_URL, and that the server is running.`,
    );
  }
  const { rows } = await client
    .query<{ server_encoding: string }>("show server_encoding")
    .finally(() => client.end());
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") {
    throw new StartError(
      `The PostgreSQL ${name} is encoded as ${encoding}. Create one with ENCODING 'UTF8'.`,
    );
  }
}

/** A broken connection also fails its query, or just leaves the pool. Unheard, the event would end the process. */
function ignoreErrorEvent(): void {}

function createPool(config: pg.PoolConfig): pg.Pool {
  return new pg.Pool(config)
    .on("error", ignoreErrorEvent)
    .on("connect", (client) => client.on("error", ignoreErrorEvent));
}

async function keepListening(
  config: pg.ClientConfig,
  report: (revision: number) => void,
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  let connected = true;
  while (!signal.aborted) {
    // A frozen connection raises no error, so each read of the counter is also a heartbeat with a deadline.
    const client = new pg.Client({ ...config, query_timeout: HEARTBEAT_MS }).on("error", ignoreErrorEvent);
    let notified = new AbortController();
    const wake = (): void => notified.abort();
    client.on("notification", wake);
    signal.addEventListener("abort", wake);
    try {
      await client.connect();
      await client.query(`listen ${COMMIT_CHANNEL}`);
      if (!connected) log.info("The database can be reached again.");
      connected = true;
      while (!signal.aborted) {
        notified = new AbortController();
        const { rows } = await client.query<{ revision: string }>("select revision from reins.counter");
        report(Number(rows[0]?.revision));
        await pause(POLL_MS, notified.signal);
      }
    } catch (error) {
      if (connected) log.warn(`Lost the database, and will keep trying: ${describeFailure(error)}`);
      connected = false;
    }
    signal.removeEventListener("abort", wake);
    await client.end();
    await pause(RECONNECT_MS, signal);
  }
}

/** Ends early, and quietly, on the signal. */
async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}
