// The Python that tests, checks and packs `packages/python`. It is made once, and again when a pin changes.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../pack/workspace.js";
import { fingerprint } from "../setup/fingerprint.js";
import { runQuietly } from "../test/installers.ts";

export const PYTHON_PACKAGE = path.join(root, "packages/python");

const FOLDER = path.join(PYTHON_PACKAGE, ".venv");
const STAMP = path.join(FOLDER, "reins.stamp");
const LOCK = `${FOLDER}.lock`;
const PIP_PINS = path.join(PYTHON_PACKAGE, "requirements-dev.txt");
const CONDA_PINS = path.join(PYTHON_PACKAGE, "environment.yml");
const CANDIDATES = ["python3", "python3.14", "python3.13", "python3.12", "python3.11"];

export const PYTHON = path.join(FOLDER, "bin/python");

export async function providePython(): Promise<void> {
  const chosen = process.env.REINS_TEST_PYTHON;
  const stamp = `${fingerprint([PIP_PINS, CONDA_PINS])} ${chosen ?? ""}`;
  const isCurrent = (): boolean =>
    existsSync(PYTHON) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp;
  if (isCurrent()) return;

  await takeLock();
  try {
    if (isCurrent()) return;
    const made = chosen ? installWithPip([chosen]) : installWithPip(CANDIDATES) || installWithConda();
    if (!made) throw new Error("No environment with Python 3.11 or later and its libraries could be made.");
    writeFileSync(STAMP, stamp);
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** CI starts the tests and the checks side by side, and only one may install. */
async function takeLock(): Promise<void> {
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      await sleep(200);
      if (!isLockHeld()) rmSync(LOCK, { force: true });
    }
  }
}

function isLockHeld(): boolean {
  try {
    const holder = Number(readFileSync(LOCK, "utf8"));
    return holder > 0 && process.kill(holder, 0);
  } catch {
    return false;
  }
}

function installWithPip(candidates: string[]): boolean {
  const isNewEnough = ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"];
  const python = candidates.find((name) => spawnSync(name, isNewEnough).status === 0);
  if (!python) return false;
  console.error("Installing the Python libraries with pip…");
  // One retry only, so that a registry out of reach soon gives way to conda-forge.
  const flags = ["--retries", "1", "--no-compile", "--requirement", PIP_PINS];
  return (
    runQuietly(python, ["-m", "venv", "--clear", FOLDER]) &&
    runQuietly(PYTHON, ["-m", "pip", "install", ...flags])
  );
}

function installWithConda(): boolean {
  if (spawnSync("micromamba", ["--version"]).status !== 0) return false;
  console.error("Installing Python and its libraries from conda-forge…");
  rmSync(FOLDER, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return runQuietly("micromamba", ["create", "--yes", "--prefix", FOLDER, ...channel, "--file", CONDA_PINS]);
}
