import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";

function runTestScript(files: Record<string, string>) {
  const root = mkdtempSync(path.join(tmpdir(), "reins-runner-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(root, name), text);
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--import", "tsx", "test.ts", "--root", root, "--globals"],
    { cwd: import.meta.dirname, env: { ...process.env, CI: "" }, encoding: "utf8" },
  );
  return { status, lastLine: stdout.trimEnd().split("\n").at(-1) };
}

test("a run without failures ends with its totals, and exits with 0", () => {
  const result = runTestScript({ "a.test.js": `test("a", () => {}); test.skip("b", () => {});` });
  expect(result).toEqual({ status: 0, lastLine: "1 passed, 0 failed, 1 skipped" });
});

test("a failed test, a failed hook and a file that doesn't load each count as failed", () => {
  const result = runTestScript({
    "test.test.js": `test("a", () => {}); test("b", () => expect(1).toBe(2));`,
    "hook.test.js": `describe("s", () => { afterAll(() => expect(1).toBe(2)); test("c", () => {}); });`,
    "load.test.js": `import "./missing.js";`,
  });
  expect(result).toEqual({ status: 1, lastLine: "2 passed, 3 failed" });
});

test("a run that finds no tests fails", () => {
  expect(runTestScript({})).toEqual({ status: 1, lastLine: "0 passed, 0 failed" });
});
