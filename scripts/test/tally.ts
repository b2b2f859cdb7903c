import type { TestModule } from "vitest/node";

export interface Tally {
  passed: number;
  failed: number;
  /** The file of each skipped test. */
  skippedIn: string[];
}

export function tally(modules: readonly TestModule[]): Tally {
  const totals: Tally = { passed: 0, failed: 0, skippedIn: [] };
  for (const module of modules) {
    // A file that fails to load, or a `beforeAll` that throws, fails no test of its own.
    const groups = [module, ...module.children.allSuites()];
    totals.failed += groups.filter((group) => group.errors().length > 0).length;

    for (const test of module.children.allTests()) {
      const { state } = test.result();
      if (state === "passed") totals.passed += 1;
      else if (state === "skipped") totals.skippedIn.push(module.relativeModuleId);
      // A test is still "pending" if its worker died.
      else totals.failed += 1;
    }
  }
  return totals;
}

export function sum(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.reduce((total, { failed }) => total + failed, 0),
    skippedIn: tallies.flatMap(({ skippedIn }) => skippedIn),
  };
}
