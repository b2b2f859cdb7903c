/**
 * What `npm run pack` makes. None of our packages is in a registry, so each tarball carries those it needs.
 *
 * @typedef {object} Product
 * @property {string} entry The workspace package that it is made from.
 * @property {string[]} [inert] Carried for their types or files only. Their dependencies aren't installed.
 */

/**
 * Its manifest is the repository's own, so that a git URL installs the same package as the tarball.
 * @type {Product}
 */
export const SERVER = { entry: "@reins/cli", inert: ["@reins/admin-ui"] };

/** @type {Product[]} */
export const LIBRARIES = [
  { entry: "@reins/client", inert: ["@reins/agent-defs"] },
  { entry: "@reins/agent-defs" },
  { entry: "@reins/schema" },
  { entry: "@reins/admin-ui", inert: ["@reins/settings"] },
];
