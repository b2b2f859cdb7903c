import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";

/** Neither inputs nor outputs of a build. */
const IGNORED = /^(\..*|node_modules|dist|test|.*\.test\.ts)$/;

/**
 * Changes when a file at or under one of the paths is added, removed or written.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(paths) {
  return createHash("sha256").update(paths.flatMap(describe).join("\n")).digest("hex");
}

/**
 * @param {string} target
 * @returns {string[]}
 */
function describe(target) {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${target} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(target)
    .filter((name) => !IGNORED.test(name))
    .sort()
    .flatMap((name) => describe(path.join(target, name)));
}
