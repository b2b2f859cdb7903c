import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { PgTable } from "drizzle-orm/pg-core";
import type pg from "pg";
import type { Logger } from "pino";
import type { Database } from "../database.ts";
import { isDatabaseUnavailable } from "../failures.ts";
import { WriteHealth } from "../write-health.ts";
import { probeWrite } from "../write-probe.ts";
import { createCluster } from "./create-cluster.ts";
import { syncPath } from "./durable-pglite.ts";
import { lockFolder } from "./folder-lock.ts";
import { RestartingPGlite } from "./restarting-pglite.ts";
import { YieldingPool } from "./yielding-pool.ts";

const MAINTENANCE_MS = 30_000;
const COMMITS_BETWEEN_VACUUMS = 1000;
const HOUR_MS = 3_600_000;

/** `toVacuum` are the tables whose rows get replaced, and whose statistics must follow. */
export async function openEmbedded(dataDir: string, toVacuum: PgTable[], log: Logger): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "db");
  if (!existsSync(folder)) await createDatabase(folder, dataDir);

  const pglite = new RestartingPGlite(folder, (crash) => writeHealth.report(crash));
  const pool = new YieldingPool({ Client: pglite.clientClass(), max: 1, idleTimeoutMillis: 0 });
  // A crash is reported above. Unheard, the pool's event would end the process.
  pool.on("error", () => undefined);
  const writeHealth = new WriteHealth(log, () => pglite.recover().then(() => probeWrite(pool)));
  writeHealth.watch(pool);
  await pglite.start();

  const stopMaintenance = maintain(pool, toVacuum, log);
  return {
    readers: pool,
    writers: pool,
    follower: pool,
    writeHealth,
    get isReachable() {
      return pglite.isRunning;
    },
    isShared: false,
    async close() {
      stopMaintenance();
      await writeHealth.stop();
      await pool.end();
      await pglite.close();
      unlock();
    },
  };
}

/** Built aside and then renamed, so that a first start that is cut short leaves no half-made database. */
async function createDatabase(folder: string, dataDir: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await createCluster(unfinished);
  for (const entry of ["", ...readdirSync(unfinished, { recursive: true, encoding: "utf8" })]) {
    syncPath(join(unfinished, entry));
  }
  renameSync(unfinished, folder);
  syncPath(dataDir);
}

/** PGlite has no autovacuum and no checkpointer. This does their work soon after the start, then as needed. */
function maintain(pool: pg.Pool, toVacuum: PgTable[], log: Logger): () => void {
  let maintained = { revision: -Infinity, at: 0 };
  async function run(): Promise<void> {
    const db = drizzle(pool);
    const { rows } = await db.execute<{ revision: string }>(sql`select revision from reins.revision_counter`);
    const revision = Number(rows[0]?.revision);
    // Heartbeats and renewals leave dead rows without a commit, so time counts too.
    if (revision - maintained.revision < COMMITS_BETWEEN_VACUUMS && Date.now() - maintained.at < HOUR_MS)
      return;
    maintained = { revision, at: Date.now() };
    await db.execute(sql`vacuum analyze ${sql.join([sql`reins.revision_counter`, ...toVacuum], sql`, `)}`);
    // Erasing and retention delete from the log and the snapshots too.
    await db.execute(sql`vacuum`);
    await db.execute(sql`checkpoint`);
  }
  const timer = setInterval(() => {
    run().catch((error: unknown) => {
      if (!isDatabaseUnavailable(error)) log.warn({ err: error }, "Couldn't vacuum the embedded database.");
    });
  }, MAINTENANCE_MS);
  return () => clearInterval(timer);
}
