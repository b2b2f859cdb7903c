import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { needsOf } from "./needs.js";
import { SERVER } from "./products.js";
import { readPackage, root, workspacePackage } from "./workspace.js";

// Carried packages lie in a `node_modules` below the product's top, and no manifest names them. Node.js and
// TypeScript find them there, and no package manager looks. With `bundleDependencies`, npm would take their
// own dependencies for bundled too, and leave them out.

const SERVER_CARRIES = "packages/node_modules";
const FOR_DEVELOPMENT = ["private", "scripts", "devDependencies", "bundleDependencies", "packageManager"];

/**
 * Lays out a library as it is installed.
 * @param {import("./products.js").Product} product
 * @param {string} target
 */
export function stageLibrary(product, target) {
  const { carried, dependencies, peers } = needsOf(product);
  const { engines } = readPackage(root).manifest;
  copyPackage(workspacePackage(product.entry), target, { engines, dependencies, peerDependencies: peers });
  carry(carried, path.join(target, "dist/node_modules"));
}

/**
 * Lays out the server as it is installed.
 * @param {string} target
 */
export function stageServer(target) {
  const { folder, manifest } = readPackage(root);
  const files = manifest.files.filter((file) => file !== SERVER_CARRIES);
  copyPackage({ folder, manifest: { ...manifest, files } }, target, { files: manifest.files });
  carryForServer(target);
}

/**
 * In a checkout, the workspace's own links are nearer than these copies, so they never go stale on anyone.
 * @param {string} top
 */
export function carryForServer(top) {
  carry(needsOf(SERVER).carried, path.join(top, SERVER_CARRIES));
}

/**
 * @param {string[]} names
 * @param {string} modules
 */
function carry(names, modules) {
  rmSync(modules, { recursive: true, force: true });
  for (const name of names) {
    copyPackage(workspacePackage(name), path.join(modules, name), { dependencies: undefined });
  }
}

/**
 * @param {import("./workspace.js").Package} source
 * @param {string} target
 * @param {Partial<import("./workspace.js").Manifest>} changes
 */
function copyPackage({ folder, manifest }, target, changes) {
  mkdirSync(target, { recursive: true });
  for (const file of manifest.files) {
    cpSync(path.join(folder, file), path.join(target, file), { recursive: true });
  }
  const fields = Object.entries({ ...manifest, ...changes }).filter(
    ([key]) => !FOR_DEVELOPMENT.includes(key),
  );
  /** @type {(key: string, value: unknown) => unknown} */
  const withoutSource = (key, value) => (key === "@reins/source" ? undefined : value);
  const text = JSON.stringify(Object.fromEntries(fields), withoutSource, 2);
  writeFileSync(path.join(target, "package.json"), `${text}\n`);
}
