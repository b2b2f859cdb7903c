import { describe, expect, it } from "vitest";
import { eraseProject, untilErased } from "../../../test/erasing.ts";
import { sharedScene } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";
import { recordInArms, subjectsIn } from "../../../test/trials.ts";

const scene = sharedScene({ env: { REINS_RUN_RETENTION_DAYS: "1" } });

const METRICS =
  "metrics { metric control trial controlUnits trialUnits low high noBounds verdict tolerance }";
const PATIENCE = { timeout: 30_000 };

/** A trial at 50% of another model for one agent, in two projects. */
async function onTrial(input, owner = () => undefined) {
  const [north, south, { key: blueprint }] = [
    await scene.project(),
    await scene.project(),
    await scene.register({ model: "opus" }),
  ];
  const project = owner(north);
  const proposal = await scene.propose({ project }, ["saveProfile", { project, blueprint, model: "haiku" }]);
  await scene.try(proposal, { percent: 50, projects: project ? null : [north, south], ...input });
  const subjects = (count, prefix) =>
    ["CONTROL", "TRIAL"].flatMap((arm) => subjectsIn(arm, { proposal, percent: 50 }, count, prefix));
  const read = async (fields) => (await scene.proposal(proposal, `trial { ${fields} }`)).trial;
  const metric = async (name) => (await read(METRICS)).metrics.find((it) => it.metric === name);
  return { north, south, blueprint, proposal, subjects, read, metric };
}

const failingOnTrial = (arm) => ({ outcome: arm === "TRIAL" ? "FAILED" : "SUCCEEDED" });
const costing = (cost) => ({ usage: [{ inputTokens: 10, outputTokens: 5, cost }] });

/** Guards are looked at in the order of no one's choosing, so a whole round has passed once a later trial is stopped twice. */
async function afterGuardsHaveLooked() {
  for (let round = 0; round < 2; round++) {
    const { north: project, blueprint, subjects, read } = await onTrial();
    await recordInArms(scene, { project, blueprint }, subjects(40), failingOnTrial);
    await expect.poll(() => read("end"), PATIENCE).toEqual({ end: "GUARD" });
  }
}

describe("a trial's results", () => {
  it("average each unit first, and leave out cancelled runs and those without a unit", async () => {
    const {
      north: project,
      blueprint,
      subjects,
      read,
      metric,
    } = await onTrial({ guards: [{ metric: "score:fit" }] });
    const request = { project, blueprint };
    const [busy, quiet, tried] = subjects(2);
    await recordInArms(scene, request, [busy, busy, busy, quiet, tried], (_arm, index) => ({
      outcome: index < 3 ? "FAILED" : "SUCCEEDED",
      durationMs: [100, 200, 300, 1000, 50][index],
    }));
    await recordInArms(scene, request, [tried], () => ({ outcome: "CANCELLED" }));
    await scene.record(request);
    await scene.write("startRun", { ...request, subject: quiet });

    expect(await read("control { runs failed medianMs } trial { runs cancelled } runsWithoutUnit")).toEqual({
      control: { runs: 4, failed: 3, medianMs: expect.closeTo(250, -1) },
      trial: { runs: 2, cancelled: 1 },
      runsWithoutUnit: 1,
    });
    const few = { controlUnits: 2, trialUnits: 1, low: null, noBounds: "TOO_FEW_UNITS", verdict: "UNCLEAR" };
    expect(await metric("failureRate")).toMatchObject({ ...few, control: 0.5, trial: 0, tolerance: null });
    expect(await metric("durationMs")).toMatchObject({ ...few, control: 600, trial: 50 });
    expect(await metric("score:fit")).toMatchObject({ control: null, noBounds: "NO_VALUES", tolerance: 0 });
  });

  it("give bounds and a verdict, but none at 100%, and start afresh with another percent", async () => {
    const { north: project, blueprint, proposal, subjects, read, metric } = await onTrial();
    await recordInArms(scene, { project, blueprint }, subjects(100), (arm, index) => ({
      ...costing((arm === "TRIAL" ? 1 : 2) + (index % 2) / 10),
      scores: [
        { name: "fit", value: arm === "TRIAL" ? 1 + (index % 2) : 1e308 * (index % 2) },
        { name: "tone", value: index % 2 },
      ],
    }));
    const cost = await metric("cost");
    expect(cost).toMatchObject({
      control: expect.closeTo(2.05),
      trial: expect.closeTo(1.05),
      verdict: "BETTER",
      noBounds: null,
    });
    expect(cost.low < -1 && -1 < cost.high && cost.high < 0).toBe(true);
    expect(await metric("score:fit")).toMatchObject({ verdict: "WORSE" });
    expect(await metric("score:tone")).toMatchObject({ verdict: "UNCLEAR", noBounds: null });
    expect(await metric("failureRate")).toMatchObject({ verdict: "UNCLEAR", noBounds: "NO_VARIATION" });

    await scene.write("setTrial", { proposal, percent: 50, guards: [{ metric: "cost" }] });
    expect(await read("trial { runs }")).toEqual({ trial: { runs: 100 } });
    const stale = await scene.recordable({
      project,
      blueprint,
      subject: subjects(1)[1],
      startedAt: new Date(Date.now() + 60_000).toISOString(),
    });
    await scene.write("setTrial", { proposal, percent: 100 });
    await scene.write("recordRuns", {
      runs: [
        stale,
        { ...stale, idempotencyKey: "early", startedAt: new Date(Date.now() - 60_000).toISOString() },
      ],
    });
    await scene.record({ project, blueprint });
    expect(await metric("failureRate")).toMatchObject({
      trialUnits: 2,
      noBounds: "NO_CONTROL",
      verdict: "UNCLEAR",
    });
  });

  it("count the runs of a worker that missed a stop and a start, unless the changes were edited between", async () => {
    const { north: project, blueprint, proposal, subjects, read } = await onTrial();
    const startedAt = new Date(Date.now() + 60_000).toISOString();
    const stale = await scene.recordable({ project, blueprint, subject: subjects(1)[1], startedAt });
    const runsAfter = async (idempotencyKey, between = () => {}) => {
      await scene.write("stopTrial", { proposal });
      await between();
      await scene.try(proposal, { percent: 50, projects: [project] });
      await scene.write("recordRuns", { runs: [{ ...stale, idempotencyKey }] });
      return (await read("trial { runs }")).trial.runs;
    };
    expect(await runsAfter("same")).toBe(1);
    const edit = () => scene.write("saveProfile", { proposal, blueprint, model: "sonnet" });
    expect(await runsAfter("edited", edit)).toBe(0);
  });

  it("outlast the retention of its runs, without the scores of a project that is erased", async () => {
    const { north, south, blueprint, proposal, subjects, read } = await onTrial();
    const [control, tried] = subjects(1);
    const runOf = (project, subject, name) =>
      scene.recordable({
        project,
        blueprint,
        subject,
        scores: [{ name, value: 1 }],
        startedAt: new Date(Date.now() - 48 * 3_600_000).toISOString(),
      });
    const runs = [await runOf(north, control, "their-marker"), await runOf(south, tried, "fit")];
    await scene.write("stopTrial", { proposal });
    await scene.write("recordRuns", { runs });
    await expect
      .poll(() => scene.query(`{ runs(proposal: ${proposal}) { totalCount } }`), PATIENCE)
      .toEqual({ runs: { totalCount: 0 } });

    const fields =
      "control { runs scores { name } } trial { runs scores { name } } metrics { metric trialUnits }";
    const kept = await read(fields);
    expect(kept).toMatchObject({
      control: { runs: 1, scores: [{ name: "their-marker" }] },
      trial: { runs: 1 },
    });
    expect(kept.metrics).toContainEqual({ metric: "score:fit", trialUnits: 1 });
    await eraseProject(scene, north);
    await untilErased(scene);
    expect(await read(`${fields} projects`)).toMatchObject({
      control: { runs: 1, scores: [] },
      trial: kept.trial,
      projects: [south],
    });
    expect(await tablesHolding(scene.reins, ["their-marker"])).toEqual([]);
  });
});

describe("a guard", () => {
  it("stops a trial only beyond its tolerance, in a commit that gives the figures", async () => {
    const {
      north: project,
      blueprint,
      proposal,
      subjects,
      read,
      metric,
    } = await onTrial({ guards: [{ metric: "cost", tolerance: 0.6 }] });
    await recordInArms(scene, { project, blueprint }, subjects(100), (arm) =>
      costing(arm === "TRIAL" ? 3 : 2),
    );
    await afterGuardsHaveLooked();
    expect([(await metric("cost")).verdict, await read("end")]).toEqual(["WORSE", { end: null }]);

    await scene.write("setTrial", { proposal, percent: 50, guards: [{ metric: "cost", tolerance: 0.2 }] });
    await expect.poll(() => read("end"), PATIENCE).toEqual({ end: "GUARD" });
    const { reason } = await read("reason");
    expect(reason).toMatch(
      /^A guard stopped it: the cost of a run was \$3 \(100 units\) on trial and \$2 \(100 units\) in the control\. That is at least \$0\.\d+ higher, and the guard allows 20% of the control\.$/,
    );
    const { history } = await scene.query("{ history(first: 1) { nodes { actor actorKind note } } }");
    expect(history.nodes).toEqual([{ actor: "guards", actorKind: "SERVER", note: reason }]);
    expect(await scene.config({ project, blueprint, subject: subjects(1)[1] })).toEqual({ model: "opus" });
  });

  it("takes only its own project out of a wider trial for a limited token's runs or scores", async () => {
    const { north, south, blueprint, subjects, read } = await onTrial({
      guards: [{ metric: "failureRate" }, { metric: "score:fit" }],
    });
    const [northern, southern] = [
      await scene.as({ role: "RUNNER", projects: [north] }),
      await scene.as({ role: "RUNNER", projects: [south] }),
    ];
    await recordInArms(northern, { project: north, blueprint }, subjects(40), failingOnTrial);
    await expect
      .poll(() => read("excludedProjects end"), PATIENCE)
      .toEqual({ excludedProjects: [north], end: null });
    expect((await northern.query("{ history(first: 1) { nodes { actor note } } }")).history.nodes).toEqual([
      { actor: "guards", note: null },
    ]);

    await recordInArms(scene, { project: south, blueprint }, subjects(35, "other"), (arm, index) => ({
      idempotencyKey: `${arm} ${index}`,
    }));
    for (let index = 0; index < 70; index++) {
      const [arm, value] = index < 35 ? ["CONTROL", 1] : ["TRIAL", 0];
      await southern.write("scoreRun", {
        project: south,
        idempotencyKey: `${arm} ${index}`,
        scores: [{ name: "fit", value }],
      });
    }
    await expect.poll(() => read("end"), PATIENCE).toEqual({ end: "GUARD" });
    expect(await read("excludedProjects")).toEqual({ excludedProjects: [north, south].sort() });
  });

  it("isn't set off for all by a limited token that picks which of the host's runs to score or finish again", async () => {
    const { north: project, blueprint, proposal, subjects, read } = await onTrial();
    const customer = await scene.as({ role: "RUNNER", projects: [project] });
    await recordInArms(scene, { project, blueprint }, subjects(70), (_arm, index) => ({
      outcome: index % 2 ? "FAILED" : "SUCCEEDED",
    }));
    const { runs } = await scene.query(
      `{ runs(proposal: ${proposal}, arm: TRIAL, failed: false) { nodes { id } } }`,
    );
    for (const [name, more] of [
      ["scoreRun", { scores: [{ name: "fit", value: 1 }] }],
      ["finishRun", { outcome: "SUCCEEDED" }],
    ]) {
      await Promise.all(runs.nodes.map(({ id }) => customer.write(name, { id, ...more })));
      await afterGuardsHaveLooked();
      expect(await read("end excludedProjects")).toEqual({ end: null, excludedProjects: [] });
    }
  });

  it("keeps a project out whose deletion is reverted", async () => {
    const { north: project, blueprint, subjects, read } = await onTrial({ projects: null });
    await recordInArms(
      await scene.as({ role: "RUNNER", projects: [project] }),
      { project, blueprint },
      subjects(40),
      failingOnTrial,
    );
    await expect.poll(() => read("excludedProjects"), PATIENCE).toEqual({ excludedProjects: [project] });
    await scene.write("revert", {
      revision: (await scene.write("deleteProject", { key: project, force: true })).revision,
    });
    expect(await scene.config({ project, blueprint }, "trial { arm }")).toEqual({ trial: null });
  });

  it("stops a project's own trial for a limited token's runs", async () => {
    const { north: project, blueprint, subjects, read } = await onTrial({}, (north) => north);
    await recordInArms(
      await scene.as({ role: "RUNNER", projects: [project] }),
      { project, blueprint },
      subjects(40),
      failingOnTrial,
    );
    await expect
      .poll(() => read("end excludedProjects"), PATIENCE)
      .toEqual({ end: "GUARD", excludedProjects: [] });
  });
});
