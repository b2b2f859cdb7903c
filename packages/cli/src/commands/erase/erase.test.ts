import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { sharedServer } from "../../../test/command.ts";
import { cellsOf, recordRuns } from "../../../test/runs.ts";

const reins = sharedServer();
const erase = (args, options) => reins.command(["erase", ...args], options);

/** Makes the command take its input for a terminal's. */
const AT_A_TERMINAL = { NODE_OPTIONS: "--import=data:text/javascript,process.stdin.isTTY=true" };

/** A new project with two runs for `subject`, and one for someone else. */
async function projectWithRuns(subject = "ann") {
  const project = `p-${randomUUID()}`;
  await reins.write("saveProject", { key: project });
  await recordRuns(reins, { project }, [{ subject }, { subject }, { subject: "bob" }]);
  return project;
}

async function runsOf(project) {
  const { runs } = await reins.query("{ runs(first: 500) { nodes { projectKey } } }");
  return runs.nodes.filter(({ projectKey }) => projectKey === project).length;
}

it("erases nothing in a dry run, without a confirmation, or with a wrong one", async () => {
  const project = await projectWithRuns();
  expect(await erase(["project", project, "--dry-run", "--confirm", project])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Would erase project "${project}": 3 runs, and `),
  });
  const refusals = [
    [[], { input: `${project}\n` }, "no terminal to ask in. Add --confirm"],
    [["--confirm", "yes"], {}, "must be exactly"],
    [[], { env: AT_A_TERMINAL, input: "y\n" }, "must be exactly"],
    [[], { env: AT_A_TERMINAL, input: "" }, "must be exactly"],
  ];
  for (const [flags, options, reason] of refusals) {
    expect(await erase(["project", project, ...flags], options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  }
  expect(await runsOf(project)).toBe(3);
});

it("erases a project once its key is typed", async () => {
  const [project, other] = [await projectWithRuns(), await projectWithRuns()];
  expect(await erase(["project", project], { env: AT_A_TERMINAL, input: `${project}\n` })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`on ${new URL(reins.server.url).host}: 3 runs`),
    stdout: expect.stringContaining(`Erased project "${project}" as revision`),
  });
  expect([await runsOf(project), await runsOf(other)]).toEqual([0, 3]);
  expect(cellsOf((await erase(["list"])).stdout)[1].slice(2, 5)).toEqual(["done", `project ${project}`, "3"]);
});

it("erases a subject in one project, or in all", async () => {
  const subject = randomUUID();
  const [one, other] = [await projectWithRuns(subject), await projectWithRuns(subject)];
  const confirmed = ["subject", subject, "--confirm", subject];
  // An unset variable in a script must not widen the erasure to every project.
  expect((await erase([...confirmed, "--project", ""])).status).toBe(1);
  expect((await erase([...confirmed, "--project", one])).stdout).toContain(": 2 runs");
  expect([await runsOf(one), await runsOf(other)]).toEqual([1, 3]);
  expect((await erase(confirmed)).stdout).toContain("in every project");
  expect([await runsOf(one), await runsOf(other)]).toEqual([1, 1]);
});
