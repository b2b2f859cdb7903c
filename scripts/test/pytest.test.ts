import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../pack/workspace.js";
import { listPythonTests, tallyPytest } from "./pytest.ts";

const chosen = (...filters) => listPythonTests(root, filters).map((file) => path.basename(file));

test("a filter chooses Python tests by their path, and none chooses all", () => {
  expect(chosen("test_runs")).toEqual(["test_runs.py"]);
  expect(chosen("./packages/python/tests/test_runs.py", "modules/switches")).toEqual(["test_runs.py"]);
  expect(chosen("modules/switches")).toEqual([]);
  expect(chosen("python")).toEqual(chosen());
  expect(chosen()).toContain("test_agents.py");
});

test("pytest's failures and errors both count as failed", () => {
  const output =
    "SKIPPED tests/test_a.py::test_b - Skipped: no\n2 failed, 7 passed, 1 skipped, 3 errors in 1.20s\n";
  expect(tallyPytest(output, false)).toEqual({ passed: 7, failed: 5, skippedIn: ["tests/test_a.py"] });
});

test("a pytest that breaks off counts as one failure", () => {
  expect(tallyPytest("....", false)).toEqual({ passed: 0, failed: 1, skippedIn: [] });
});
