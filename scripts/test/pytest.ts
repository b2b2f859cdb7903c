import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { root } from "../pack/workspace.js";
import { PYTHON } from "../python/environment.ts";
import type { Tally } from "./tally.ts";

/** What `--project` calls the Python tests. Vitest doesn't know it. */
export const PYTHON_PROJECT = "python";

const TESTS = "packages/python/tests";
const TIMEOUT_MINUTES = 15;
const NOTHING_SELECTED = 5;

/** As in vitest, a file is chosen if its path holds one of the filters. */
export function listPythonTests(top: string, filters: string[]): string[] {
  if (!existsSync(path.join(top, TESTS))) return [];
  const wanted = filters.map((filter) => path.relative(top, path.resolve(top, filter)).toLowerCase());
  return readdirSync(path.join(top, TESTS))
    .filter((name) => /^test_.*\.py$/.test(name))
    .map((name) => `${TESTS}/${name}`)
    .filter((file) => wanted.length === 0 || wanted.some((filter) => file.includes(filter)))
    .map((file) => path.join(top, file));
}

/** Keeps the output for the end, since vitest is writing meanwhile. The words of `name` are joined as in a test's name. */
export function runPytest(files: string[], name?: string | RegExp): Promise<Tally & { output: string }> {
  const words = String(name ?? "").match(/\w+/g) ?? [];
  const selection = words.length > 0 ? ["-k", words.join("_")] : [];
  const args = ["-m", "pytest", "-q", "--color=no", "-rfEs", "--no-fold-skipped", ...selection, ...files];
  return new Promise((resolve) => {
    const options = { cwd: root, maxBuffer: Infinity, timeout: TIMEOUT_MINUTES * 60_000 };
    execFile(PYTHON, args, options, (error, stdout, stderr) => {
      const succeeded = !error || (words.length > 0 && error.code === NOTHING_SELECTED);
      resolve({ ...tallyPytest(stdout, succeeded), output: `pytest\n${stdout}${stderr}`.trimEnd() });
    });
  });
}

/** Reads pytest's last line. A run that broke off without a failed test counts as one. */
export function tallyPytest(stdout: string, succeeded: boolean): Tally {
  const lastLine = stdout.trimEnd().split("\n").at(-1) ?? "";
  const count = (word: string): number => Number(new RegExp(`(\\d+) ${word}`).exec(lastLine)?.[1] ?? 0);
  return {
    passed: count("passed"),
    failed: Math.max(count("failed") + count("error"), succeeded ? 0 : 1),
    skippedIn: [...stdout.matchAll(/^SKIPPED (\S+?\.py)/gm)].map(([, file = ""]) => file),
  };
}
