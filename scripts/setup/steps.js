import { exec } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packagesIn, root } from "../pack/workspace.js";
import { fingerprint } from "./fingerprint.js";
import { runPnpm } from "./pinned-pnpm.js";

/** @typedef {import("../pack/workspace.js").Package} Package */

const stampFolder = path.join(root, "node_modules/.cache/reins");

/** @param {string[]} names */
const inRoot = (...names) => names.map((name) => path.join(root, name));

export async function runOutdatedSteps() {
  const libraries = packagesIn("packages");
  const packages = [...libraries, ...packagesIn("services")];
  await install(packages);

  /** @type {Map<Package, Promise<string>>} */
  const builds = new Map();
  /** @type {(target: Package) => Promise<string>} */
  const buildOnce = (target) => {
    // Only libraries count: no build reads another service's files.
    const used = libraries.filter(({ manifest }) => target.manifest.dependencies?.[manifest.name]);
    const built = builds.get(target) ?? Promise.all(used.map(buildOnce)).then((them) => build(target, them));
    builds.set(target, built);
    return built;
  };
  await Promise.all(packages.filter(({ manifest }) => manifest.scripts?.build).map(buildOnce));
}

/** @param {Package[]} packages */
async function install(packages) {
  /** @param {string} name */
  const inEachPackage = (name) => packages.map(({ folder }) => path.join(folder, name));
  const manifests = [
    ...inRoot("package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"),
    ...inEachPackage("package.json"),
  ];
  await runIfOutdated({
    name: "install",
    // Some dependencies are built for one platform.
    inputs: `${process.platform} ${process.arch} ${fingerprint(manifests)}`,
    outputs: () => inEachPackage("node_modules").filter(existsSync).join(),
    run() {
      console.error("Installing dependencies…");
      const args = ["install", "--frozen-lockfile", "--yes"];
      const { status, stdout, stderr } = runPnpm(args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
      if (status !== 0) throw failure("install", `${stdout}${stderr}`, args);
    },
  });
}

/**
 * Resolves with a fingerprint of all that the build read.
 * @param {Package} target
 * @param {string[]} libraryInputs What this function gave for each library that the package uses.
 * @returns {Promise<string>}
 */
async function build({ folder, manifest }, libraryInputs) {
  const dist = path.join(folder, "dist");
  const own = fingerprint([folder, ...inRoot("pnpm-lock.yaml", "tsconfig.base.json")]);
  const inputs = [own, ...libraryInputs].join(" ");
  await runIfOutdated({
    name: `build-${path.basename(folder)}`,
    inputs,
    outputs: () => fingerprint([dist]),
    run() {
      console.error(`Building ${manifest.name}…`);
      // The compiler leaves the output of a source file that is gone.
      rmSync(dist, { recursive: true, force: true });
      // Starting pnpm through npx would take longer than most builds do.
      const tools = [folder, root].map((top) => path.join(top, "node_modules/.bin"));
      const env = { ...process.env, PATH: [...tools, process.env.PATH].join(path.delimiter) };
      return new Promise((resolve, reject) => {
        exec(manifest.scripts?.build ?? "", { cwd: folder, env }, (error, stdout, stderr) => {
          if (error) reject(failure("build", stdout + stderr, ["--filter", manifest.name, "build"]));
          else resolve();
        });
      });
    },
  });
  return inputs;
}

/**
 * @param {object} step
 * @param {string} step.name
 * @param {string} step.inputs Read before the step, so that a file edited meanwhile leaves it outdated.
 * @param {() => string} step.outputs
 * @param {() => void | Promise<void>} step.run
 */
async function runIfOutdated({ name, inputs, outputs, run }) {
  const stampFile = path.join(stampFolder, `${name}.stamp`);
  const stamp = () => `${inputs}\n${outputs()}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  await run();
  mkdirSync(stampFolder, { recursive: true });
  writeFileSync(stampFile, stamp());
}

/**
 * @param {string} step
 * @param {string} output
 * @param {string[]} pnpmArgs
 */
function failure(step, output, pnpmArgs) {
  const retry = `node scripts/pnpm.js ${pnpmArgs.join(" ")}`;
  return new Error(`${output}\nThe ${step} failed. To run it by itself: ${retry}`);
}
