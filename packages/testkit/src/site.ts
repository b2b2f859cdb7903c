import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { copyMigratedDatabase } from "./embedded-database.ts";
import { createTempFolder } from "./leftovers.ts";
import { createDatabase } from "./postgres/database.ts";
import { runTemplate } from "./postgres/template.ts";
import type { Env } from "./server-process.ts";

export interface ReinsOptions {
  /** Added to the test kit's own variables. An `undefined` removes one. */
  env?: Env;
  /** The catalog folder's files: text by relative path. */
  agents?: Record<string, string>;
  /** By default REINS_TEST_DATABASE, or else the test run's PostgreSQL, on which a server starts sooner. */
  database?: "embedded" | "postgres";
  /** Leaves the data folder and the tables for the server to create, as on a user's first start. */
  freshData?: boolean;
  /** Starts a new process as a user does, for a test of how that starts, counts or ends. */
  ownProcess?: boolean;
}

/** The folders, database and variables that one server runs with. */
export interface Site {
  cwd: string;
  agentsDir: string;
  env: Env;
  ownProcess: boolean;
  remove(): Promise<void>;
}

export async function prepareSite(options: ReinsOptions): Promise<Site> {
  const { env: overrides = {}, agents = {}, freshData = false, ownProcess = false } = options;
  const named = options.database ?? process.env.REINS_TEST_DATABASE;
  const kind = named ?? (runTemplate() ? "postgres" : "embedded");
  // A test that names a database itself, or removes the variable, gets no other.
  const needsPostgres = kind === "postgres" && !("REINS_DATABASE_URL" in overrides);

  const database = needsPostgres ? await createDatabase({ empty: freshData }) : undefined;
  const folder = await createTempFolder("reins-test-");
  const remove = async (): Promise<void> => {
    await Promise.all([folder.remove(), database?.drop()]);
  };

  const dataDir = path.join(folder.path, "data");
  const agentsDir = path.join(folder.path, "catalog");
  const env: Env = {
    REINS_PORT: "0",
    REINS_DATA_DIR: dataDir,
    REINS_AGENTS: agentsDir,
    REINS_ADMIN_TOKEN: randomUUID(),
    ...(database && { REINS_DATABASE_URL: database.url }),
    // A test that leaves the database open can store secrets on either, though only the embedded one makes a key.
    ...(database && !named && { REINS_SECRET_KEY: "a key for the tests" }),
    ...overrides,
  };

  try {
    await mkdir(agentsDir);
    for (const [file, text] of Object.entries(agents)) await writeAgentFile(agentsDir, file, text);
    if (!freshData && env.REINS_DATA_DIR === dataDir) {
      await mkdir(dataDir);
      if (!env.REINS_DATABASE_URL) await copyMigratedDatabase(dataDir);
    }
  } catch (error) {
    await remove();
    throw error;
  }
  return { cwd: folder.path, agentsDir, env, ownProcess, remove };
}

export async function writeAgentFile(agentsDir: string, file: string, text: string): Promise<void> {
  const target = path.join(agentsDir, file);
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(target, text);
}
