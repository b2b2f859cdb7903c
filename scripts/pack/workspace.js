import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string[]} files
 * @property {Record<string, string>} [engines]
 * @property {Record<string, string>} [bin]
 * @property {Record<string, string>} [scripts]
 * @property {Record<string, string | Record<string, string>>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 *
 * @typedef {{ folder: string, manifest: Manifest }} Package
 */

/**
 * @param {string} folder
 * @returns {Package}
 */
export function readPackage(folder) {
  return { folder, manifest: JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) };
}

/** @param {string} name */
export function isOurs(name) {
  return name.startsWith("@reins/");
}

/**
 * @param {"packages" | "services"} group
 * @returns {Package[]}
 */
export function packagesIn(group) {
  return readdirSync(path.join(root, group))
    .map((entry) => path.join(root, group, entry))
    .filter((folder) => existsSync(path.join(folder, "package.json")))
    .map(readPackage);
}

/**
 * @param {string} name
 * @returns {Package}
 */
export function workspacePackage(name) {
  const found = [...packagesIn("packages"), ...packagesIn("services")].find(
    ({ manifest }) => manifest.name === name,
  );
  if (!found) throw new Error(`There is no package ${name} in this repository.`);
  return found;
}
