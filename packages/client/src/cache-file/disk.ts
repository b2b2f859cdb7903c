import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { lstat, mkdir, open, realpath, rename, rm, rmdir, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Entries } from "./entries.ts";
import { FORMAT, LOCK_EXPIRY_MS, MOST_BYTES, type CacheDocument } from "./format.ts";
import { badCacheFile, parseCacheFile } from "./parse.ts";

const LOCK_POLL_MS = 20;
/** The file holds prompts. */
const OWNER_ONLY = 0o600;
/** Leaves room for a file that was indented by hand. */
const LARGEST_FILE_BYTES = 4 * MOST_BYTES;

/** Synchronous, so that a new client knows at once what it can fall back on. Throws `BAD_CACHE_FILE`. */
export function readEntries(file: string, url: string): Entries {
  let content;
  try {
    const found = statSync(file);
    if (found.isFile() && found.size <= LARGEST_FILE_BYTES) content = readFileSync(file, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return new Entries();
    throw badCacheFile(file, `can't be read (${code})`);
  }
  if (content === undefined) throw badCacheFile(file, "isn't a file, or is too large to be a cache");
  return new Entries(parseCacheFile(content, file, url));
}

/** Replaces the file with what `change` makes of its entries. No other process writes it meanwhile. `mode` is for a new file. */
export async function updateEntries(
  given: string,
  url: string,
  change: (entries: Entries) => Entries,
  mode = OWNER_ONLY,
): Promise<Entries> {
  // A link stays one.
  const file = await realpath(given).catch(() => given);
  await mkdir(path.dirname(file), { recursive: true });
  const lock = `${file}.lock`;
  await takeLock(lock);
  try {
    const entries = change(readEntries(file, url));
    const { agents, configs } = entries;
    const document: CacheDocument = {
      reinsCache: FORMAT,
      url,
      agents: [...agents.values()],
      configs: [...configs.values()],
    };
    await replaceFile(file, `${JSON.stringify(document)}\n`, mode);
    return entries;
  } finally {
    await rmdir(lock).catch(() => {});
  }
}

async function takeLock(lock: string): Promise<void> {
  for (;;) {
    try {
      return await mkdir(lock);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    const held = await lstat(lock).catch(() => undefined);
    // Also one from the future, which a clock that was set back would leave for good.
    if (held && Math.abs(Date.now() - held.mtimeMs) > LOCK_EXPIRY_MS) await rmdir(lock).catch(unlessGone);
    else await sleep(LOCK_POLL_MS);
  }
}

function unlessGone(error: NodeJS.ErrnoException): void {
  if (error.code !== "ENOENT") throw error;
}

async function replaceFile(file: string, content: string, mode: number): Promise<void> {
  const before = await stat(file).catch(() => undefined);
  const temporary = `${file}.${randomUUID()}.tmp`;
  const handle = await open(temporary, "wx", before ? OWNER_ONLY : mode);
  try {
    try {
      // Not through open(), where the umask would take some of it away.
      if (before) await handle.chmod(before.mode);
      await handle.writeFile(content);
      // Otherwise a power cut could leave the new name on a file with no content.
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
