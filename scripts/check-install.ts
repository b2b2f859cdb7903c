// `npm run check:install`: installs Reins in each way that a user can, in temporary folders, and follows the tutorial.
import { createTempFolder } from "@reins/testkit";
import { checkGit, checkGlobalGit } from "./install/git.ts";
import { checkTarballs, checkWheel } from "./install/tarballs.ts";

const WAYS = new Map([
  ["tarballs", checkTarballs],
  ["wheel", checkWheel],
  ["git", checkGit],
  ["global", checkGlobalGit],
]);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...WAYS.keys()];

for (const name of chosen) {
  const folder = await createTempFolder("reins-install-");
  try {
    const check = WAYS.get(name);
    if (!check) throw new Error(`There is no such way. Choose from ${[...WAYS.keys()].join(", ")}.`);
    const started = Date.now();
    await check(folder.path);
    console.log(`${name}: ok in ${Math.round((Date.now() - started) / 1000)} s`);
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  } finally {
    await folder.remove();
  }
}
