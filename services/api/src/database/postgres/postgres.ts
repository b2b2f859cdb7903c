import pg from "pg";
import type { Logger } from "pino";
import type { Database } from "../database.ts";
import { WriteHealth } from "../write-health.ts";
import { probeWrite } from "../write-probe.ts";
import { LOCK_TIMEOUT_MS, WRITER_NAME } from "../write-transaction.ts";
import { Connections, PROMPT } from "./connections.ts";
import { listenDirectly } from "./direct-listener.ts";
import { makeFirstContact } from "./first-contact.ts";
import { keepListening } from "./listener.ts";
import { PoolerClient, withLockTimeout } from "./pooler.ts";
import { evictStalledWriters } from "./stalled-writers.ts";

export async function openPostgres(url: string, directUrl: string | null, log: Logger): Promise<Database> {
  const { config, isPooled } = await makeFirstContact(url, "REINS_DATABASE_URL");
  const connections = new Connections("the database", log, isPooled ? PoolerClient : pg.Client);
  const patient = { ...config, silenceMs: 2 * LOCK_TIMEOUT_MS };
  const readers = connections.pool({ ...patient, max: 10 });
  // A pooler would spend a round trip on renaming a session each time that it passes between our connections.
  const writers = connections.pool({
    ...patient,
    max: 2,
    ...(!isPooled && { application_name: WRITER_NAME }),
  });

  // Without the lock timeout, each attempt that is given up would leave a process waiting behind a restore.
  const probe = (application_name: string): pg.Pool =>
    isPooled
      ? withLockTimeout(connections.probe({ ...config, ...PROMPT }), PROMPT.silenceMs)
      : connections.probe({ ...config, ...PROMPT, application_name, lock_timeout: PROMPT.silenceMs });
  const follower = probe("reins follower");

  // A session stays read-only after its database's setting has changed, or its address has moved to a new primary.
  const writeHealth = new WriteHealth(log, async () => {
    await closeIdle(writers);
    const revision = await probeWrite(writers);
    await closeIdle(readers);
    return revision;
  });
  for (const pool of [readers, writers]) writeHealth.watch(pool);

  const closing = new AbortController();
  return {
    readers,
    writers,
    follower,
    writeHealth,
    isShared: true,
    get isReachable() {
      return connections.isReachable;
    },
    watchRevision(report) {
      const { signal } = closing;
      connections.watch();
      void evictStalledWriters({ readers, writers }, signal, log);
      if (isPooled) log.info("Connected through a pooler, so statements aren't kept prepared.");
      if (directUrl) void listenDirectly({ url: directUrl, follower }, report, signal, log);
      else if (!isPooled) void keepListening(probe("reins listener"), report, signal);
    },
    abandon() {
      closing.abort();
      connections.abandon();
    },
    async close() {
      closing.abort();
      await Promise.all([writeHealth.stop(), connections.close()]);
    },
  };
}

async function closeIdle(pool: pg.Pool): Promise<void> {
  for (let left = pool.idleCount; left > 0 && pool.idleCount > 0; left--)
    (await pool.connect()).release(true);
}
