// `npm test`: gets the programs that the chosen tests need, runs vitest, and sums up.
import { hasShared } from "@reins/testkit";
import { createVitest, parseCLI, startVitest } from "vitest/node";
import { requirements, type Release } from "./test/requirements.ts";
import { summarize, type Unmet } from "./test/summary.ts";
import { tally } from "./test/tally.ts";

const { filter, options: flags } = parseCLI(["vitest", "run", ...process.argv.slice(2)]);
if ("help" in flags) process.exit();
// Vitest's own command turns this on for a filter such as `file.test.ts:12`.
const includeTaskLocation = filter.some((pattern) => pattern.includes(":"));
const options = { includeTaskLocation, ...flags, watch: false };

const projectOfEachFile = await listProjectOfEachFile().catch((error: Error) => {
  console.error(`Vitest could not start: ${error.message}`);
  process.exit(1);
});
const projects = new Set(projectOfEachFile);
const unmet: Unmet[] = [];
const releases: Release[] = [];

for (const { project, setting, fix, meet } of requirements) {
  if (!projects.has(project)) continue;
  try {
    releases.push(await meet());
  } catch (error) {
    projects.delete(project);
    unmet.push({
      project,
      files: projectOfEachFile.filter((name) => name === project).length,
      reason: (error as Error).message,
      fix: process.env[setting] ? `Correct or unset ${setting}.` : fix,
      wasConfigured: Boolean(process.env[setting]),
    });
  }
}

const nothingCanRun = unmet.length > 0 && projects.size === 0;
const vitest = nothingCanRun
  ? undefined
  : await startVitest("test", filter, unmet.length > 0 ? { ...options, project: [...projects] } : options);
await Promise.all(releases.map((release) => release()));

const { lines, ok } = summarize({
  ...tally(vitest?.state.getTestModules() ?? []),
  vitestFailed: Boolean(process.exitCode),
  unmet,
  hasShared,
  inCi: process.env.CI === "true",
});
// A handle that a test left open must not keep the run alive.
process.stdout.write(`\n${lines.join("\n")}\n`, () => process.exit(ok ? 0 : 1));

async function listProjectOfEachFile(): Promise<string[]> {
  const lister = await createVitest("test", { ...options });
  try {
    const files = await lister.getRelevantTestSpecifications(filter);
    return files.map((file) => file.project.name);
  } finally {
    await lister.close();
  }
}
