import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fingerprint } from "./fingerprint.js";
import { runPnpm } from "./pinned-pnpm.js";

const root = path.resolve(import.meta.dirname, "../..");
const stampFolder = path.join(root, "node_modules/.cache/reins");

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} announcement
 * @property {string[]} pnpmArgs
 * @property {() => string} inputs
 * @property {() => string} outputs
 */

export function runOutdatedSteps() {
  const packages = ["packages", "services"].flatMap((group) =>
    readdirSync(path.join(root, group)).map((name) => path.join(root, group, name)),
  );
  /** @param {string} name */
  const inEachPackage = (name) => packages.map((folder) => path.join(folder, name));
  /** @param {string[]} names */
  const inRoot = (...names) => names.map((name) => path.join(root, name));
  const manifests = [
    ...inRoot("package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"),
    ...inEachPackage("package.json"),
  ];

  runIfOutdated({
    name: "install",
    announcement: "Installing dependencies…",
    pnpmArgs: ["install", "--frozen-lockfile", "--yes"],
    // Some dependencies are built for one platform.
    inputs: () => `${process.platform} ${process.arch} ${fingerprint(manifests)}`,
    outputs: () => inEachPackage("node_modules").filter(existsSync).join(),
  });
  runIfOutdated({
    name: "build",
    announcement: "Building Reins…",
    pnpmArgs: ["--recursive", "build"],
    inputs: () => fingerprint([...manifests, ...inRoot("tsconfig.base.json"), ...packages]),
    outputs: () => fingerprint(inEachPackage("dist")),
  });
}

/** @param {Step} step */
function runIfOutdated(step) {
  const stampFile = path.join(stampFolder, `${step.name}.stamp`);
  // Read first, so that a file edited during the step leaves it outdated.
  const inputs = step.inputs();
  const stamp = () => `${inputs}\n${step.outputs()}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  console.error(step.announcement);
  const { status, stdout, stderr } = runPnpm(step.pnpmArgs, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  if (status !== 0) {
    const retry = `node scripts/pnpm.js ${step.pnpmArgs.join(" ")}`;
    throw new Error(`${stdout}${stderr}\nThe ${step.name} failed. To run it by itself: ${retry}`);
  }
  mkdirSync(stampFolder, { recursive: true });
  writeFileSync(stampFile, stamp());
}
