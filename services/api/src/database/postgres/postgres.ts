import { randomBytes } from "node:crypto";
import pg from "pg";
import type { Logger } from "pino";
import { StartError } from "../../core/errors.ts";
import { Connections } from "./connections.ts";
import type { Database } from "../database.ts";
import { describeFailure } from "../failures.ts";
import { keepListening } from "./listener.ts";
import { evictStalledWriters, WRITER_NAME } from "./stalled-writers.ts";

const CONNECT_TIMEOUT_MS = 10_000;
const LOCK_TIMEOUT_MS = 30_000;
/** For the two connections that follow the log, whose statements wait for nothing. */
const PROMPT_MS = 5000;

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const config = {
    // pg would prefer the URL's name, and servers know each other's writers by theirs.
    connectionString: url.replace(/(?<=[?&])application_name=[^&]*/g, ""),
    application_name: "reins",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  await checkUsable(config);

  const connections = new Connections(log);
  const patient = { ...config, silenceMs: 2 * LOCK_TIMEOUT_MS };
  const readers = connections.pool({ ...patient, max: 10 });
  const writerName = `${WRITER_NAME} ${randomBytes(4).toString("hex")}`;
  const writers = connections.pool({
    ...patient,
    max: 2,
    application_name: writerName,
    lock_timeout: LOCK_TIMEOUT_MS,
    idle_in_transaction_session_timeout: 10_000,
  });
  const prompt = { ...config, max: 1, silenceMs: PROMPT_MS, connectionTimeoutMillis: PROMPT_MS };
  // Without the lock timeout, each attempt that is given up would leave a process waiting behind a restore.
  const probe = (application_name: string): pg.Pool =>
    connections.probe({ ...prompt, application_name, lock_timeout: PROMPT_MS });
  const follower = probe("reins follower");
  const listener = probe("reins listener");

  const closing = new AbortController();
  return {
    readers,
    writers,
    follower,
    isShared: true,
    get isReachable() {
      return connections.isReachable;
    },
    watchRevision(report) {
      connections.watch();
      void keepListening(listener, report, closing.signal);
      void evictStalledWriters({ readers, writers, writerName }, closing.signal, log);
    },
    async close() {
      closing.abort();
      await connections.close();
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
