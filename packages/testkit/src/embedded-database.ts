import { existsSync } from "node:fs";
import { cp, mkdir, rename } from "node:fs/promises";
import path from "node:path";
import manifest from "../package.json" with { type: "json" };
import { createTempFolder } from "./leftovers.ts";
import { repositoryRoot } from "./paths.ts";

const cacheFolder = path.join(repositoryRoot, "node_modules/.cache/reins");
const templateFolder = path.join(cacheFolder, `pglite-${manifest.dependencies["@electric-sql/pglite"]}`);

let templateReady: Promise<void> | undefined;

/** Saves the server PGlite's slow first start. The copy has no tables, so migrations still run. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  await (templateReady ??= ensureTemplate());
  await cp(templateFolder, path.join(dataDir, "db"), { recursive: true });
}

/** No server may have the folder open meanwhile. */
export function queryEmbedded<Row>(dataDir: string, text: string): Promise<Row[]> {
  return queryFolder(path.join(dataDir, "db"), text);
}

async function queryFolder<Row>(folder: string, text: string): Promise<Row[]> {
  const { PGlite } = await import("@electric-sql/pglite");
  const database = await PGlite.create(folder);
  try {
    const results = await database.exec(text);
    return (results.at(-1)?.rows ?? []) as Row[];
  } finally {
    await database.close();
  }
}

async function ensureTemplate(): Promise<void> {
  if (existsSync(templateFolder)) return;
  await mkdir(cacheFolder, { recursive: true });
  const draft = await createTempFolder("draft-", cacheFolder);
  try {
    await queryFolder(draft.path, "select 1");
    await rename(draft.path, templateFolder);
  } catch (error) {
    // Another test process may have finished its own first.
    if (!existsSync(templateFolder)) throw error;
  } finally {
    await draft.remove();
  }
}
