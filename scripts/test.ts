// `npm test`: gets the programs that the chosen tests need, runs vitest and pytest, and sums up.
import { hasShared } from "@reins/testkit";
import { createVitest, parseCLI, startVitest } from "vitest/node";
import { root } from "./pack/workspace.js";
import { listPythonTests, PYTHON_PROJECT, runPytest } from "./test/pytest.ts";
import { requirements, type Release } from "./test/requirements.ts";
import { summarize, type Unmet } from "./test/summary.ts";
import { sum, tally } from "./test/tally.ts";

const { filter, options: flags } = parseCLI(["vitest", "run", ...process.argv.slice(2)]);
if ("help" in flags) process.exit();
// Vitest's own command turns this on for a filter such as `file.test.ts:12`.
const includeTaskLocation = filter.some((pattern) => pattern.includes(":"));
const options = { includeTaskLocation, ...flags, watch: false };

const namedProjects = [flags.project ?? []].flat();
const wantsPython = namedProjects.length === 0 || namedProjects.includes(PYTHON_PROJECT);
const wantsVitest = namedProjects.length === 0 || namedProjects.some((name) => name !== PYTHON_PROJECT);

const pythonFiles = wantsPython ? listPythonTests(flags.root ?? root, filter) : [];
const projectOfEachFile = [
  ...(wantsVitest ? await listProjectOfEachFile().catch(exitUnstarted) : []),
  ...pythonFiles.map(() => PYTHON_PROJECT),
];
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

const pytest = projects.delete(PYTHON_PROJECT) ? runPytest(pythonFiles, flags.testNamePattern) : undefined;
// Where no file at all was found, vitest says so.
const needsVitest = projects.size > 0 || projectOfEachFile.length === 0;
const vitest = needsVitest
  ? await startVitest("test", filter, unmet.length > 0 ? { ...options, project: [...projects] } : options)
  : undefined;
await Promise.all(releases.map((release) => release()));
const python = await pytest;
if (python) console.log(python.output);

const { lines, ok } = summarize({
  ...sum([tally(vitest?.state.getTestModules() ?? []), ...(python ? [python] : [])]),
  vitestFailed: Boolean(process.exitCode),
  unmet,
  hasShared,
  inCi: process.env.CI === "true",
});
// A handle that a test left open must not keep the run alive.
process.stdout.write(`\n${lines.join("\n")}\n`, () => process.exit(ok ? 0 : 1));

function exitUnstarted(error: Error): never {
  console.error(`Vitest could not start: ${error.message}`);
  process.exit(1);
}

async function listProjectOfEachFile(): Promise<string[]> {
  const lister = await createVitest("test", { ...options });
  try {
    const files = await lister.getRelevantTestSpecifications(filter);
    return files.map((file) => file.project.name);
  } finally {
    await lister.close();
  }
}
