// npm reads the repository's package.json before it builds a git URL, so that must name what the server needs.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { needsOf } from "./pack/needs.js";
import { SERVER } from "./pack/products.js";
import { readPackage, root } from "./pack/workspace.js";
import { runPnpm } from "./setup/pinned-pnpm.js";

const { manifest } = readPackage(root);
const needs = needsOf(SERVER);
const { graphql, ...dependencies } = { ...needs.dependencies, ...needs.peers };
// Apollo and Pothos take `graphql` as a peer, and refuse what another copy has made. Only as a peer is ours sure to
// be the same, whatever else a project installs.
const listed = { ...manifest, dependencies, peerDependencies: { graphql: `^${graphql}` } };

if (!isDeepStrictEqual(manifest, listed)) {
  const text = JSON.stringify(listed, null, 2);
  writeFileSync(path.join(root, "package.json"), `${text}\n`);
  const { status } = runPnpm(["install", "--no-frozen-lockfile"], { cwd: root, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
