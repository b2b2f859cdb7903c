// `npm run check:python`, `format:python` and `pack:python`.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { root } from "./pack/workspace.js";
import { providePython, PYTHON, PYTHON_PACKAGE } from "./python/environment.ts";

const sources = ["--config", "pyproject.toml", ".", path.join(root, "examples/python")];

const JOBS: Record<string, string[][]> = {
  check: [["ruff", "check", ...sources], ["ruff", "format", "--check", ...sources], ["mypy"]],
  format: [
    ["ruff", "check", "--fix-only", ...sources],
    ["ruff", "format", ...sources],
  ],
  pack: [["hatchling", "build", "--target", "wheel", "--directory", path.join(root, "dist")]],
};

const commands = JOBS[process.argv[2] ?? ""];
if (!commands) throw new Error(`Name one of these: ${Object.keys(JOBS).join(", ")}.`);

await providePython();
for (const command of commands) {
  const { status } = spawnSync(PYTHON, ["-m", ...command], { cwd: PYTHON_PACKAGE, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
