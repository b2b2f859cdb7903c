import { isOurs, workspacePackage } from "./workspace.js";

/**
 * @typedef {object} Needs
 * @property {string[]} carried Our own packages, which travel inside the product.
 * @property {Record<string, string>} dependencies Other people's, which npm installs.
 * @property {Record<string, string>} peers Other people's, of which the user must have the same copy.
 */

/**
 * @param {import("./products.js").Product} product
 * @returns {Needs}
 */
export function needsOf({ entry, inert = [] }) {
  const reached = new Set([entry]);
  const dependencies = new Map();
  const peers = new Map();

  /**
   * @param {string} name
   * @param {boolean} runs
   */
  function visit(name, runs) {
    const { manifest } = workspacePackage(name);
    reached.add(name);
    for (const [peer, range] of Object.entries(manifest.peerDependencies ?? {})) {
      if (name === entry || !manifest.peerDependenciesMeta?.[peer]?.optional) add(peers, peer, range);
    }
    for (const [dependency, range] of Object.entries(manifest.dependencies ?? {})) {
      if (isOurs(dependency)) visit(dependency, runs && !inert.includes(dependency));
      else if (runs) add(dependencies, dependency, range);
    }
  }

  visit(entry, true);
  return { carried: [...reached].slice(1), dependencies: sorted(dependencies), peers: sorted(peers) };
}

/**
 * @param {Map<string, string>} ranges
 * @param {string} name
 * @param {string} range
 */
function add(ranges, name, range) {
  if ((ranges.get(name) ?? range) !== range) {
    throw new Error(
      `Packages that ship together ask for ${name} as ${ranges.get(name)} and as ${range}. Give them one range.`,
    );
  }
  ranges.set(name, range);
}

/** @param {Map<string, string>} ranges */
function sorted(ranges) {
  return Object.fromEntries([...ranges].sort(([a], [b]) => (a < b ? -1 : 1)));
}
