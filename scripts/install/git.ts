import { mkdir, symlink } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../pack/workspace.js";
import { followInstalled } from "./follow-installed.ts";
import { npmInstall } from "./npm-install.ts";
import { run } from "./run.ts";

export async function checkGit(folder: string): Promise<void> {
  await npmInstall(folder, [await urlOfHead()]);
  await followInstalled(folder);
}

export async function checkGlobalGit(folder: string): Promise<void> {
  const prefix = path.join(folder, "prefix");
  await npmInstall(folder, ["--global", "--prefix", prefix, await urlOfHead()]);

  // The tutorial's `npx reins` and `reins/client` are both found through these links.
  const modules = path.join(folder, "node_modules");
  await mkdir(modules);
  await symlink(path.join(prefix, "bin"), path.join(modules, ".bin"));
  await symlink(path.join(prefix, "lib/node_modules/reins"), path.join(modules, "reins"));
  await followInstalled(folder);
}

/** npm clones this, so nothing that is built or installed in the checkout can help. */
async function urlOfHead(): Promise<string> {
  const commit = (await run(["git", "rev-parse", "HEAD"], { cwd: root })).trim();
  if (await run(["git", "status", "--porcelain"], { cwd: root })) {
    console.log(`This installs commit ${commit.slice(0, 7)}, without your uncommitted changes.`);
  }
  return `git+${pathToFileURL(root).href}#${commit}`;
}
