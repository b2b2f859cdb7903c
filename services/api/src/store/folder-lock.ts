import { closeSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { StartError } from "../core/errors.ts";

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
    throw new StartError(
      `The data folder ${folder} is in use by another Reins server (process ${readFileSync(file, "utf8")}). ` +
        "Stop that one, or set REINS_DATA_DIR to another folder. Several servers can share a PostgreSQL, with REINS_DATABASE_URL.",
    );
  }
  ftruncateSync(descriptor);
  writeSync(descriptor, String(process.pid));
  return () => closeSync(descriptor);
}
