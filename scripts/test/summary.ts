import type { Tally } from "./tally.ts";

/** A project of tests that could not run, for want of a program. */
export interface Unmet {
  project: string;
  files: number;
  reason: string;
  fix: string;
  /** A setting named the program, so going without it is not what was asked for. */
  wasConfigured: boolean;
}

export interface Run extends Tally {
  vitestFailed: boolean;
  unmet: Unmet[];
  hasShared: boolean;
  inCi: boolean;
}

/** The last lines of a test run, ending in its totals, and whether it succeeded. */
export function summarize(run: Run): { lines: string[]; ok: boolean } {
  const problems = findProblems(run);
  const ok = run.failed === 0 && problems.length === 0;
  return { lines: [...describeSkips(run), ...problems, totalsLine(run)], ok };
}

function describeSkips({ skippedIn, hasShared, unmet }: Run): string[] {
  const lines = [...new Set(skippedIn)].map(
    (file) => `Skipped ${count(skippedIn.filter((other) => other === file).length, "test")} in ${file}.`,
  );
  if (!hasShared && skippedIn.length > 0) {
    lines.push("There is no ../shared folder, so the checks against its reference data are skipped.");
  }
  for (const { project, files, reason, fix } of unmet) {
    lines.push(`Skipped ${count(files, "test file")} of "${project}". ${reason}`, `  ${fix}`);
  }
  return lines;
}

function findProblems({ vitestFailed, failed, unmet, inCi, hasShared, skippedIn }: Run): string[] {
  const problems: string[] = [];
  if (vitestFailed && failed === 0) problems.push("Failed: vitest reported an error outside the tests.");
  if (inCi && (unmet.length > 0 || (hasShared && skippedIn.length > 0))) {
    problems.push("Failed: with CI=true these may not be skipped.");
  } else if (unmet.some(({ wasConfigured }) => wasConfigured)) {
    problems.push("Failed: a REINS_TEST_* setting names something that doesn't work.");
  }
  return problems;
}

// A file that never ran has an unknown number of tests, so it counts as one.
function totalsLine({ passed, failed, skippedIn, unmet }: Run): string {
  const skipped = unmet.reduce((sum, { files }) => sum + files, skippedIn.length);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
