import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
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

it("waits until the erasure is done, also through an outage", async () => {
  // A real erasure that outlasts its mutation takes thousands of runs, so a proxy delays the news of a small one.
  const polls = ["away", "deleting", "done"];
  const proxy = createServer(async (request, response) => {
    const { query, variables } = JSON.parse(await text(request));
    const state = query.includes("erasures(") ? polls.shift() : "deleting";
    if (state === "away") return void response.writeHead(503).end();
    const data = await reins.query(query, variables);
    response.end(JSON.stringify({ data }, (key, value) => (key === "done" ? state === "done" : value)));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());

  const project = await projectWithRuns();
  const url = `http://127.0.0.1:${proxy.address().port}`;
  expect(await erase(["project", project, "--confirm", project, "--url", url])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Waiting until the server has deleted it all"),
  });
  expect(polls).toEqual([]);
});
