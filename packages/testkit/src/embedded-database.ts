import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, rename } from "node:fs/promises";
import path from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { readMigrationFiles } from "drizzle-orm/migrator";
import manifest from "../package.json" with { type: "json" };
import { createTempFolder } from "./leftovers.ts";
import { MIGRATIONS } from "./migrations.ts";
import { repositoryRoot } from "./paths.ts";

const cacheFolder = path.join(repositoryRoot, "node_modules/.cache/reins");

/** Saves the server PGlite's slow first start, and the migrations. */
export async function copyMigratedDatabase(dataDir: string): Promise<void> {
  await cp(await templateOf("migrated"), path.join(dataDir, "db"), { recursive: true });
}

/** No server may have the folder open meanwhile. */
export async function queryEmbedded<Row>(dataDir: string, text: string): Promise<Row[]> {
  const results = await withFolder(path.join(dataDir, "db"), (database) => database.exec(text));
  return (results.at(-1)?.rows ?? []) as Row[];
}

async function withFolder<T>(folder: string, work: (database: PGlite) => Promise<T>): Promise<T> {
  const { PGlite } = await import("@electric-sql/pglite");
  const database = await PGlite.create(folder);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** Resolves with the folder of a database to copy, which is kept until PGlite or the migrations change. */
export async function templateOf(state: "empty" | "migrated"): Promise<string> {
  const inputs = [manifest.dependencies["@electric-sql/pglite"], readMigrationFiles(MIGRATIONS)];
  const hash = createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  const folder = path.join(cacheFolder, `pglite-${state}-${hash.slice(0, 16)}`);
  if (existsSync(folder)) return folder;

  await mkdir(cacheFolder, { recursive: true });
  const draft = await createTempFolder("draft-", cacheFolder);
  try {
    const { drizzle } = await import("drizzle-orm/pglite");
    const { migrate } = await import("drizzle-orm/pglite/migrator");
    if (state === "migrated") await cp(await templateOf("empty"), draft.path, { recursive: true });
    await withFolder(
      draft.path,
      async (database) => state === "migrated" && migrate(drizzle(database), MIGRATIONS),
    );
    await rename(draft.path, folder);
  } catch (error) {
    // Another test process may have finished its own first.
    if (!existsSync(folder)) throw error;
  } finally {
    await draft.remove();
  }
  return folder;
}
