import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../pack/workspace.js";
import { npmInstall } from "./npm-install.ts";
import { run } from "./run.ts";
import { serveInstalled } from "./serve.ts";

export async function checkGit(folder: string): Promise<void> {
  await npmInstall(folder, [await urlOfHead()]);
  await serveInstalled(path.join(folder, "node_modules/.bin/reins"), folder);
}

/** npm clones this, so nothing that is built or installed in the checkout can help. */
async function urlOfHead(): Promise<string> {
  const commit = (await run(["git", "rev-parse", "HEAD"], { cwd: root })).trim();
  if (await run(["git", "status", "--porcelain"], { cwd: root })) {
    console.log(`This installs commit ${commit.slice(0, 7)}, without your uncommitted changes.`);
  }
  return `git+${pathToFileURL(root).href}#${commit}`;
}
