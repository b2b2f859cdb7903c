import { closeSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { FolderInUse } from "../failures.ts";

// Pinned, since version 1.6.0 crashes Node.js 20 as it loads. It has no types.
const require = createRequire(import.meta.url);
const { tryLock } = require("fs-native-extensions") as { tryLock: (descriptor: number) => boolean };

/**
 * PGlite lets a second process open its folder, and the two then lose each other's rows. The kernel holds
 * this lock and drops it however the process ends, so there is no stale lock to clear. Returns the release.
 */
export function lockFolder(folder: string): () => void {
  const file = join(folder, "lock");
  const descriptor = openSync(file, "a+");
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUse(folder, readFileSync(file, "utf8"));
  }
  ftruncateSync(descriptor);
  writeSync(descriptor, String(process.pid));
  return () => closeSync(descriptor);
}
