import { expect, test } from "vitest";
import { summarize, type Run, type Unmet } from "./summary.ts";

const cleanRun: Run = {
  passed: 7,
  failed: 0,
  skippedIn: [],
  vitestFailed: false,
  unmet: [],
  hasShared: true,
  inCi: false,
};

const noChromium: Unmet = {
  project: "browser",
  files: 2,
  reason: "Chromium is not available.",
  fix: "To run them: install it",
  wasConfigured: false,
};

test("a clean run ends with its totals alone", () => {
  expect(summarize(cleanRun)).toEqual({ lines: ["7 passed, 0 failed"], ok: true });
});

test("a missing program is named, with its fix, just before the totals", () => {
  expect(summarize({ ...cleanRun, unmet: [noChromium] }).lines).toEqual([
    'Skipped 2 test files of "browser". Chromium is not available.',
    "  To run them: install it",
    "7 passed, 0 failed, 2 skipped",
  ]);
});

test("skips without ../shared say that it is absent", () => {
  const { lines } = summarize({ ...cleanRun, hasShared: false, skippedIn: ["a.test.ts"] });
  expect(lines).toContainEqual(expect.stringContaining("no ../shared folder"));
});

test.each<[string, boolean, Partial<Run>]>([
  ["a failed test", false, { failed: 1 }],
  ["an error outside the tests", false, { vitestFailed: true }],
  ["a missing program", true, { unmet: [noChromium] }],
  ["a missing program in CI", false, { unmet: [noChromium], inCi: true, hasShared: false }],
  ["a configured program that is missing", false, { unmet: [{ ...noChromium, wasConfigured: true }] }],
  ["a skipped test", true, { skippedIn: ["a.test.ts"] }],
  ["a skipped test in CI", false, { skippedIn: ["a.test.ts"], inCi: true }],
  [
    "a skipped test in CI without ../shared",
    true,
    { skippedIn: ["a.test.ts"], inCi: true, hasShared: false },
  ],
])("with %s, success is %s", (_name, ok, differences) => {
  expect(summarize({ ...cleanRun, ...differences }).ok).toBe(ok);
});
