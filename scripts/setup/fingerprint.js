import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

/** Neither inputs nor outputs of a build. */
const IGNORED = /^(\..*|node_modules|dist|test|.*\.test\.ts)$/;

/**
 * Changes when a file at or under one of the paths is added, removed or given other content.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesAt)) {
    const content = readFileSync(file);
    hash.update(`${file} ${content.length}\n`).update(content);
  }
  return hash.digest("hex");
}

/**
 * @param {string} target
 * @returns {string[]}
 */
function filesAt(target) {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [target];
  return readdirSync(target)
    .filter((name) => !IGNORED.test(name))
    .sort()
    .flatMap((name) => filesAt(path.join(target, name)));
}
