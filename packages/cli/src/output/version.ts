import { createRequire } from "node:module";

/** The release of Reins, as `--version` prints it and a backup records it. */
export const VERSION = (createRequire(import.meta.url)("../../package.json") as { version: string }).version;
