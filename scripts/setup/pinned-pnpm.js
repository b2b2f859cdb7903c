import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const manifest = new URL("../../package.json", import.meta.url);

/**
 * Runs the pnpm that `packageManager` names. npx fetches it once, and keeps it.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function runPnpm(args, options) {
  const { packageManager } = JSON.parse(readFileSync(manifest, "utf8"));
  const result = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", "--loglevel=error", packageManager, ...args],
    {
      ...options,
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  );
  if (result.error) throw new Error(`Could not run npx, which comes with npm: ${result.error.message}`);
  return result;
}
