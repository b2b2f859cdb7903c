// To prepare a git URL, npm runs `npm install` in its clone, and that inherits `--global`. So it replaces the folder
// that Reins is about to be unpacked into with a link to the clone, which is deleted a moment later.
//
// It would also remove the dependencies that npm is unpacking into that folder meanwhile. But npm unpacks a package
// with `bundleDependencies` before all others, which is the only reason why the root's package.json names one.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";
import { readPackage, root } from "./workspace.js";

/** Gives npm its empty folder back. A link that `npm link` made to a checkout stays. */
export function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isInClone, npm_config_global_prefix: prefix } = process.env;
  if (!isInClone || !prefix) return;
  const folder = path.join(prefix, "lib/node_modules", readPackage(root).manifest.name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/** This process's variables, without those that would make the build's own installs global too. */
export function localEnvironment() {
  const isGlobal = /^npm_config_(global|location|prefix)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isGlobal.test(name)));
}
