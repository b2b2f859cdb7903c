// `npm run pack`: writes the tarballs into `dist`, or into the folder that is named.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { LIBRARIES } from "./pack/products.js";
import { stageLibrary, stageServer } from "./pack/stage.js";
import { root } from "./pack/workspace.js";

const destination = path.resolve(process.argv[2] ?? path.join(root, "dist"));
const scratch = mkdtempSync(path.join(tmpdir(), "reins-pack-"));
try {
  const server = path.join(scratch, "server");
  stageServer(server);
  const libraries = LIBRARIES.map((product) => {
    const folder = path.join(scratch, product.entry);
    stageLibrary(product, folder);
    return folder;
  });

  mkdirSync(destination, { recursive: true });
  const report = execFileSync(
    "npm",
    ["pack", "--json", "--loglevel=warn", "--pack-destination", destination, server, ...libraries],
    { cwd: scratch, encoding: "utf8", maxBuffer: Infinity },
  );
  for (const { filename } of JSON.parse(report)) console.log(path.join(destination, filename));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
