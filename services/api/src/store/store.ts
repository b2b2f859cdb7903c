import { drizzle } from "drizzle-orm/node-postgres";
import type { Logger } from "pino";
import type { Database, Db } from "./database.ts";
import { DefinitionCache } from "./definition-cache.ts";
import { Feed } from "./feed.ts";
import { newestRevision } from "./log-read.ts";
import { migrate } from "./migrate.ts";
import { openPostgres } from "./postgres.ts";

export interface Store {
  database: Database;
  /** For reads. Writes go through commit(). */
  db: Db;

  definitions: DefinitionCache;
  feed: Feed;
}

export interface StoreOptions {
  databaseUrl: string | null;
  dataDir: string;
}

export async function openStore({ databaseUrl, dataDir }: StoreOptions, log: Logger): Promise<Store> {
  // Imported on demand, so that a server on PostgreSQL loads neither PGlite nor the native lock.
  const database = databaseUrl
    ? await openPostgres(databaseUrl, log)
    : await (await import("./embedded.ts")).openEmbedded(dataDir, log);
  try {
    await migrate(database);
    const db = drizzle(database.readers);
    const feed = new Feed(db, await newestRevision(db));
    database.watchRevision?.((revision) => feed.advance(revision));
    return { database, db, definitions: new DefinitionCache(), feed };
  } catch (error) {
    await database.close();
    throw error;
  }
}
