import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Logger } from "pino";
import { StartError } from "../core/errors.ts";
import type { Database } from "./database.ts";
import { openPostgres } from "./postgres/postgres.ts";

export interface DatabaseOptions {
  databaseUrl: string | null;
  /** For notifications, where `databaseUrl` names a pooler. */
  databaseDirectUrl?: string | null;
  dataDir: string;
}

/** For a command that works on what is stored. Opening would create a database, and its success mean nothing. */
export function requireDatabase({ databaseUrl, dataDir }: DatabaseOptions): void {
  if (databaseUrl || existsSync(join(dataDir, "db"))) return;
  throw new StartError(
    `There is no database in ${dataDir}. Set REINS_DATA_DIR or REINS_DATABASE_URL as for the server.`,
  );
}

export async function openDatabase(
  { databaseUrl, databaseDirectUrl = null, dataDir }: DatabaseOptions,
  log: Logger,
  toVacuum: PgTable[] = [],
): Promise<Database> {
  // Imported on demand, so that a server on PostgreSQL loads neither PGlite nor the native lock.
  return databaseUrl
    ? openPostgres(databaseUrl, databaseDirectUrl, log)
    : (await import("./embedded/embedded.ts")).openEmbedded(dataDir, toVacuum, log);
}
