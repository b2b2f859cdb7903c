import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { eraseProject, untilErased } from "../../../test/erasing.ts";
import { endsWith, metricsOf, sharedScene, times } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";
import { expectedArm, subjectsIn } from "../../../test/trials.ts";

const scene = sharedScene();

const TRIAL =
  "model trial { proposal percent arm controlConfig { model trial { arm } } trialConfig { model } }";
const STATE = "status trial { end reason projects excludedProjects since }";

/** An agent on `opus` in two projects, and a proposal that puts its global profile on `haiku`. */
async function world() {
  const [north, south, { key: blueprint }] = [
    await scene.project(),
    await scene.project(),
    await scene.register({ model: "opus" }),
  ];
  const proposal = await scene.propose({}, ["saveProfile", { blueprint, model: "haiku" }]);
  const modelIn = async (project, more) => (await scene.config({ project, blueprint, ...more })).model;
  return { north, south, blueprint, proposal, modelIn };
}

describe("a trial", () => {
  it("serves a unit the arm of its hash: its subject, else its task, and without either only at 100%", async () => {
    const { north: project, blueprint, proposal } = await world();
    await scene.try(proposal, { percent: 50 });
    const both = {
      proposal,
      percent: 50,
      controlConfig: { model: "opus", trial: null },
      trialConfig: { model: "haiku" },
    };
    const answer = (arm) => ({ model: arm === "TRIAL" ? "haiku" : "opus", trial: { ...both, arm } });

    for (const key of ["a", "b", "c", "d", "é", "f"]) {
      const request = { project, blueprint, task: key };
      expect(await scene.config(request, TRIAL)).toEqual(
        answer(expectedArm(proposal, 50, `${project}/${key}`)),
      );
      expect(await scene.config({ ...request, subject: key }, TRIAL)).toEqual(
        answer(expectedArm(proposal, 50, key)),
      );
    }
    expect(await scene.config({ project, blueprint }, TRIAL)).toEqual(answer(null));
    await scene.try(proposal, { percent: 100 });
    expect(await scene.config({ blueprint }, TRIAL)).toMatchObject({
      model: "haiku",
      trial: { arm: "TRIAL" },
    });
    expect(await scene.config({ blueprint, beneath: "LIST" }, TRIAL)).toEqual({ model: "opus", trial: null });
    expect(await scene.configError({ blueprint, subject: " " })).toMatchObject({ code: "BAD_USER_INPUT" });
  });

  it("leaves out a request that it wouldn't change, which then falls under the next oldest", async () => {
    const { north, south, blueprint, proposal } = await world();
    await scene.write("saveProfile", { project: south, blueprint, model: "sonnet" });
    const second = await scene.propose({}, ["saveProfile", { blueprint, instructions: "Briefly." }]);
    const unrelated = (await world()).proposal;
    await scene.try(proposal);
    expect(await scene.config({ project: south, blueprint }, "trial { proposal }")).toEqual({ trial: null });
    expect((await scene.try(unrelated)).warnings).toEqual([]);
    expect((await scene.try(second)).warnings).toMatchObject([
      { code: "TRIALS_OVERLAP", message: expect.stringContaining(`is that of proposal ${proposal}`) },
    ]);
    await scene.try(proposal, { percent: 99 });
    const trialIn = async (project) =>
      (await scene.config({ project, blueprint }, "trial { proposal }")).trial.proposal;
    expect([await trialIn(north), await trialIn(south)]).toEqual([proposal, second]);
  });

  it("is pushed at its start, its change and its end, and is what the past gives", async () => {
    const { north: project, south, blueprint, proposal, modelIn } = await world();
    const watching = scene.watchConfig(
      { project, blueprint },
      "revision trial { percent trialConfig { model revision } }",
    );
    expect(await watching.next()).toMatchObject({ trial: null });
    const started = await scene.try(proposal, { percent: 100, projects: [project] });
    const pushed = ({ revision }, percent) => ({
      revision,
      trial: { percent, trialConfig: { model: "haiku", revision } },
    });
    expect(await watching.next()).toEqual(pushed(started, 100));
    expect(await modelIn(south)).toBe("opus");
    // The next push is the trial's, so this write, which changes only the revision, sends none.
    await scene.write("setProjectOverride", { project, model: "sonnet" });
    const lowered = await scene.try(proposal, { percent: 5 });
    expect(await watching.next()).toEqual(pushed(lowered, 5));
    const stopped = await scene.write("stopTrial", { proposal, note: "Enough." });
    expect(await watching.next()).toEqual({ revision: stopped.revision, trial: null });
    expect(await scene.proposal(proposal, STATE)).toMatchObject({
      status: "OPEN",
      trial: { end: "STOPPED", reason: '"admin" stopped it: Enough.', projects: [project] },
    });

    await scene.write("saveProfile", { blueprint, model: "sonnet", proposal });
    expect(await scene.proposal(proposal, "trial { outdated }")).toEqual({ trial: { outdated: true } });
    await scene.try(proposal);
    const then = [started.revision - 1, started.revision, stopped.revision].map((asOf) =>
      modelIn(project, { asOf }),
    );
    expect([...(await Promise.all(then)), await modelIn(project)]).toEqual([
      "opus",
      "haiku",
      "opus",
      "sonnet",
    ]);
  });

  it("gives a run its arm, and keeps the proposal in its origins", async () => {
    const { north: project, blueprint, proposal } = await world();
    await scene.try(proposal, { percent: 50 });
    const [[tried], [control]] = ["TRIAL", "CONTROL"].map((arm) =>
      subjectsIn(arm, { proposal, percent: 50 }, 1),
    );
    const fields =
      "proposal arm model drift { path } config { trial { arm } origins { candidates { proposal } } }";
    const { run } = await scene.write(
      "startRun",
      { project, blueprint, subject: tried },
      `run { ${fields} }`,
    );
    expect(run).toMatchObject({ proposal, arm: "TRIAL", model: "haiku", drift: [], config: { trial: null } });
    expect(run.config.origins.flatMap(({ candidates }) => candidates)).toContainEqual({ proposal });
    expect(await scene.record({ project, blueprint, subject: control }, "arm model")).toEqual({
      arm: "CONTROL",
      model: "opus",
    });

    // As a worker does that knows nothing of trials: it reads without the subject.
    const unaware = { ...(await scene.recordable({ project, blueprint })), subject: tried };
    const { runs, warnings } = await scene.write(
      "recordRuns",
      { runs: [unaware, { ...unaware, idempotencyKey: "other", templateHash: "made up" }] },
      "runs { proposal arm model }",
    );
    expect([runs, warnings]).toMatchObject([
      [{ proposal, arm: null, model: "opus" }, null],
      [{ code: "HASH_MISMATCH" }],
    ]);
    const counts = await scene.query(
      `{ all: runs(proposal: ${proposal}) { totalCount } tried: runs(proposal: ${proposal}, arm: TRIAL) { totalCount } }`,
    );
    expect(counts).toEqual({ all: { totalCount: 3 }, tried: { totalCount: 1 } });
  });

  it("stores a start that an arm's configuration refuses as a failed run, so that guards see it", async () => {
    const [project, key] = [await scene.project(), `agent-${randomUUID()}`];
    const file = { key, name: "Helper", path: "helper.md", prompt: "Help {{name}}." };
    await scene.register(file);
    const proposal = await scene.propose({}, [
      "registerBlueprint",
      { ...file, prompt: "Help {{who}}.", variables: ["who"] },
    ]);
    await scene.try(proposal);
    const start = { project, task: "t1", blueprint: key, idempotencyKey: "once" };
    expect(await scene.attempt("startRun", start)).toMatchObject({
      errors: [{ code: "MISSING_VARIABLE" }],
      revision: null,
    });
    const { runs } = await scene.query(
      `{ runs(proposal: ${proposal}) { nodes { arm status error { name } } } }`,
    );
    expect(runs.nodes).toEqual([{ arm: "TRIAL", status: "FAILED", error: { name: "MISSING_VARIABLE" } }]);
    await scene.write("stopTrial", { proposal });
    await scene.write("startRun", start);
  });

  it("isn't started again by someone who hasn't seen it stop", async () => {
    const { proposal } = await world();
    await scene.try(proposal, { percent: 10 });
    const { revision: expectedRevision } = await scene.proposal(proposal, "revision");
    const { revision } = await scene.write("stopTrial", { proposal });
    expect(await scene.refusal("setTrial", { proposal, percent: 20, expectedRevision })).toMatchObject({
      code: "CONFLICT",
    });
    await scene.write("setTrial", { proposal, percent: 20, expectedRevision: revision });
  });

  it("refuses bad input, and an edit while it runs", async () => {
    const { north, blueprint, proposal } = await world();
    for (const [input, path] of [
      [{ percent: 0 }, "/percent"],
      [{ percent: 101 }, "/percent"],
      [{ guards: [{ metric: "speed" }] }, "/guards/0/metric"],
      [{ guards: [{ metric: "score:" }] }, "/guards/0/metric"],
      [{ guards: [{ metric: "cost" }, { metric: "cost" }] }, "/guards/1/metric"],
      [{ guards: [{ metric: "cost", tolerance: -1 }] }, "/guards/0/tolerance"],
      [{ percent: 100, guards: [{ metric: "cost" }] }, "/guards"],
      [{ projects: [] }, "/projects"],
      [{ projects: [north, "nowhere"] }, "/projects/1"],
    ]) {
      expect(await scene.refusal("setTrial", { proposal, percent: 10, ...input })).toMatchObject({ path });
    }
    for (const endless of ["percent: 1e999", 'percent: 10, guards: [{ metric: "cost", tolerance: 1e999 }]']) {
      const { setTrial } = await scene.query(
        `mutation { setTrial(input: { proposal: ${proposal}, ${endless} }) { errors { code } } }`,
      );
      expect(setTrial.errors).toEqual([{ code: "BAD_USER_INPUT" }]);
    }
    expect(await scene.refusal("stopTrial", { proposal })).toMatchObject({ code: "BAD_USER_INPUT" });
    await scene.try(proposal, { percent: 10, guards: [{ metric: "cost", tolerance: 0.2 }] });
    expect(await scene.refusal("saveProfile", { blueprint, model: "sonnet", proposal })).toMatchObject({
      code: "ON_TRIAL",
    });
    await scene.write("saveProfile", { blueprint, model: "haiku", proposal });

    const guardsAt = async (percent) =>
      (await scene.write("setTrial", { proposal, percent }, "proposal { trial { guards { metric } } }"))
        .proposal.trial.guards;
    const cost = [{ metric: "cost" }];
    expect([await guardsAt(20), await guardsAt(100), await guardsAt(20)]).toEqual([cost, [], cost]);
    await scene.write("setTrial", { proposal, percent: 20, guards: [] });
    expect(await guardsAt(30)).toEqual([]);
  });

  it("is one of 20 at most, and of 3 more in each project", async () => {
    const project = await scene.project();
    const tryOne = async (owner) => {
      const proposal = await scene.propose({ project: owner }, [
        "setProjectOverride",
        { project, model: randomUUID() },
      ]);
      return { proposal, percent: 10 };
    };
    for (const [owner, limit] of [
      [undefined, 20],
      [project, 3],
    ]) {
      const inputs = await times(limit + 1, () => tryOne(owner));
      for (const { proposal, percent } of inputs.slice(1)) await scene.try(proposal, { percent });
      expect(await scene.refusal("setTrial", inputs[0])).toMatchObject({ code: "LIMIT_EXCEEDED" });
      await scene.write("closeProposal", { proposal: inputs[2].proposal });
      await scene.try(inputs[0].proposal);
    }
  });
});

describe("subjects", () => {
  const read = async (query, variables) => (await scene.query(query, variables)).effectiveConfig;
  const hits = async () => (await metricsOf(scene))['reins_cache_hits_total{cache="answers"}'];

  it("share one cached answer for each arm, whatever their variable is called", async () => {
    const { north: project, blueprint, proposal } = await world();
    await scene.try(proposal, { percent: 50 });
    const query = `query ($who: String) { effectiveConfig(project: "${project}", blueprint: "${blueprint}", subject: $who) { model } }`;
    const check = async (who) => {
      const model = expectedArm(proposal, 50, who) === "TRIAL" ? "haiku" : "opus";
      expect(await read(query, { who })).toEqual({ model });
    };
    for (const arm of ["TRIAL", "CONTROL"])
      for (const who of subjectsIn(arm, { proposal, percent: 50 }, 2)) await check(who);
    const before = await hits();
    for (let index = 0; index < 20; index++) await check(`"new"\\ü-${index}`);
    expect((await hits()) - before).toBe(20);

    const { errors } = await scene.reins.request(query, { who: "line\nbreak" });
    expect(errors).toMatchObject([{ extensions: { code: "BAD_USER_INPUT" } }]);
    await scene.write("stopTrial", { proposal });
    expect(await read(query, { who: subjectsIn("TRIAL", { proposal, percent: 50 }, 1)[0] })).toEqual({
      model: "opus",
    });
  });

  it("share none where the variable means more than the subject", async () => {
    const { key } = await scene.register({ prompt: "Hello, {{subject}}." });
    const queries = [
      [
        `query ($subject: String) { effectiveConfig(blueprint: "${key}", subject: $subject, variables: { subject: $subject }) { systemPrompt } }`,
        (subject) => ({ subject }),
      ],
      [
        `query ($subject: String, $with: JSONObject) { effectiveConfig(blueprint: "${key}", subject: $subject, variables: $with) { systemPrompt } }`,
        (subject) => ({ subject, with: { subject } }),
      ],
    ];
    for (const [query, variablesFor] of queries) {
      for (const subject of ["ada", "ada", "ada", "ben", "cyd"])
        expect(await read(query, variablesFor(subject))).toEqual({ systemPrompt: `Hello, ${subject}.` });
    }
  });
});

describe("a commit during a trial", () => {
  it("reaches both arms if it writes another field of the same record", async () => {
    const { north: project, blueprint, proposal } = await world();
    await scene.write("saveProfile", { blueprint });
    await scene.try(proposal);
    expect((await scene.write("saveProfile", { blueprint, instructions: "Kindly." })).warnings).toEqual([]);
    expect(await scene.config({ project, blueprint }, "model instructions")).toEqual({
      model: "haiku",
      instructions: "Kindly.",
    });
  });

  it.each([
    [
      "writes a field that it holds",
      ({ project }) => ["setListOverride", { project, list: "inbox", model: "opus" }],
    ],
    [
      "locks that field further out",
      ({ project }) => ["setProjectOverride", { project, model: "opus", locks: ["/model"] }],
    ],
    [
      "deletes the profile that it chooses",
      ({ project, blueprint }) => ["deleteProfile", { project, blueprint, key: "fast" }],
    ],
    ["deletes a snippet that it includes", ({ snippet }) => ["deleteSnippet", { key: snippet }]],
    ["deletes its list", ({ project }) => ["deleteList", { project, key: "inbox", force: true }]],
    [
      "makes another profile the default",
      ({ project, blueprint }) => ["saveProfile", { project, blueprint, key: "fast", isDefault: true }],
    ],
  ])("ends it if it %s, and a revert starts none again", async (_what, hotfix) => {
    const [project, { key: blueprint }, snippet] = [
      await scene.project(),
      await scene.register(),
      `s${randomUUID().slice(0, 8)}`,
    ];
    await scene.write("saveSnippet", { key: snippet, text: "Kindly." });
    await scene.write("saveProfile", { project, blueprint, key: "fast" });
    const tried = { model: "haiku", agent: { blueprint, profile: "fast" }, instructions: `{{> ${snippet}}}` };
    const proposal = await scene.propose(
      { project },
      ["setListOverride", { project, list: "inbox", ...tried }],
      ["saveProfile", { project, blueprint, key: "default" }],
    );
    await scene.try(proposal);
    const [name, input] = hotfix({ project, blueprint, snippet });
    expect((await scene.write(name, { ...input, dryRun: true })).warnings).toMatchObject([
      { code: "TRIAL_ENDED" },
    ]);
    const { revision } = await scene.write(name, input);
    const ended = {
      status: "OPEN",
      trial: { end: "CONFLICT", reason: expect.stringContaining(`Revision ${revision}`) },
    };
    expect(await scene.proposal(proposal, STATE)).toMatchObject(ended);
    await scene.write("revert", { revision });
    expect(await scene.config({ project, task: "t1" }, "model trial { arm }")).toEqual({
      model: null,
      trial: null,
    });
  });

  it.each([
    ["all projects", () => null],
    ["some projects", (...both) => both],
  ])(
    "takes only its own project out of one in %s, which goes on with its results",
    async (_where, projectsOf) => {
      const { north, south, blueprint, proposal, modelIn } = await world();
      await scene.write("setProjectOverride", { project: north, instructions: "Proposed.", proposal });
      await scene.try(proposal, { projects: projectsOf(north, south) });
      const { since } = (await scene.proposal(proposal, STATE)).trial;
      const customer = await scene.as({ role: "EDITOR", projects: [north] });
      const { revision, warnings } = await customer.write("setProjectOverride", {
        project: north,
        instructions: "Hotfix.",
      });
      expect(warnings).toMatchObject([
        { code: "TRIAL_ENDED", message: expect.stringContaining(`takes project "${north}" out`) },
      ]);
      expect(await scene.proposal(proposal, STATE)).toMatchObject({
        status: "ON_TRIAL",
        trial: { excludedProjects: [north], since },
      });
      expect([await modelIn(north), await modelIn(south)]).toEqual(["opus", "haiku"]);

      await scene.write("setTrial", { proposal, percent: 99 });
      await customer.write("revert", { revision });
      expect(await scene.config({ project: north, blueprint }, "trial { arm }")).toEqual({ trial: null });
      await scene.write("deleteProject", { key: south, force: true });
      await expect
        .poll(async () => (await scene.proposal(proposal, STATE)).trial, { timeout: 30_000 })
        .toMatchObject({ end: projectsOf() ? "CONFLICT" : null, excludedProjects: [north] });
    },
  );

  it("ends it if it comes to rely on what the trial deletes, or closes a circle of snippets with it", async () => {
    const [project, [a, b, c]] = [
      await scene.project(),
      ["a", "b", "c"].map((it) => it + randomUUID().slice(0, 8)),
    ];
    for (const key of [a, b, c]) await scene.write("saveSnippet", { key, text: "Plain." });
    const including = (key) => `{{> ${key}}}`;
    for (const [tried, committed] of [
      [
        ["deleteSnippet", { key: c }],
        ["setTaskOverride", { project, task: "t1", instructions: including(c) }],
      ],
      [
        ["deleteList", { project, key: "inbox", force: true }],
        ["setListOverride", { project, list: "inbox", model: "opus" }],
      ],
      [
        ["saveSnippet", { key: a, text: including(b) }],
        ["saveSnippet", { key: b, text: including(a) }],
      ],
    ]) {
      await scene.try(await scene.propose({}, tried));
      expect((await scene.write(...committed)).warnings, tried[0]).toMatchObject([{ code: "TRIAL_ENDED" }]);
      expect(await scene.config({ project, task: "t1" }, "trial { proposal }")).toEqual({ trial: null });
    }
  });

  it("ends it if it releases another proposal with the same field", async () => {
    const { north, blueprint, proposal, modelIn } = await world();
    await scene.try(proposal);
    await scene.write("releaseProposal", {
      proposal: await scene.propose({}, ["saveProfile", { blueprint, model: "sonnet" }]),
    });
    expect([await modelIn(north), (await scene.proposal(proposal, STATE)).trial.end]).toEqual([
      "sonnet",
      "CONFLICT",
    ]);
  });
});

describe("a token that is limited to projects", () => {
  it("learns of a wider trial its number and its own configs, and nothing where it doesn't fall under it", async () => {
    const { north, south, blueprint, proposal } = await world();
    await scene.write("saveProposal", { proposal, title: "their-marker" });
    const [inside, outside] = [
      await scene.as({ role: "EDITOR", projects: [north] }),
      await scene.as({ role: "EDITOR", projects: [south] }),
    ];
    const start = await scene.revision();
    await scene.try(proposal, { percent: 10, projects: [north], note: "their-marker" });
    expect(await inside.config({ project: north, blueprint, proposal }, TRIAL)).toEqual({
      model: "haiku",
      trial: null,
    });
    const watching = inside.watchConfig({ project: north, blueprint, proposal });
    await watching.next();
    expect(await inside.proposal(proposal, "title")).toBeNull();
    expect(await inside.refusal("stopTrial", { proposal })).toMatchObject({ code: "NOT_FOUND" });
    expect(await inside.refusal("saveProposal", { title: "Everywhere" })).toMatchObject({
      code: "FORBIDDEN",
    });
    const missing = (await outside.configError({ project: south, blueprint, proposal: 99_999 })).message;
    expect((await outside.configError({ project: south, blueprint, proposal })).message).toBe(
      missing.replace("99999", proposal),
    );

    await scene.write("releaseProposal", { proposal, note: "their-marker" });
    await expect(watching.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    const fields = "revision note proposal changes { nodes { kind proposal differences { path after } } }";
    const seenBy = async (who) =>
      (await who.query(`{ history(kinds: [TRIAL, PROPOSAL]) { nodes { ${fields} } } }`)).history.nodes.filter(
        (it) => it.revision > start,
      );
    const change = (after) => ({
      nodes: [{ kind: "TRIAL", proposal, differences: [{ path: "/proposal", after }] }],
    });
    expect(await seenBy(inside)).toMatchObject(
      [null, proposal].map((after) => ({ note: null, proposal: null, changes: change(after) })),
    );
    expect(await seenBy(outside)).toEqual([]);
  });

  it("hears nothing of a trial that changes only another project, whose last commit is erased with it", async () => {
    const [ours, theirs] = [await scene.project(), await scene.project()];
    const [outside, inside] = [
      await scene.as({ role: "VIEWER", projects: [ours] }),
      await scene.as({ name: "leaver-marker", role: "EDITOR", projects: [theirs] }),
    ];
    const start = await scene.revision();
    const proposal = await scene.propose({}, ["setProjectOverride", { project: theirs, model: "haiku" }]);
    await scene.try(proposal);
    await inside.write("setProjectOverride", { project: theirs, model: "opus", note: "leaver-marker" });
    await expect
      .poll(() => scene.proposal(proposal, "status"), { timeout: 30_000 })
      .toEqual({ status: "OPEN" });
    const { history } = await outside.query("{ history(kinds: [TRIAL], first: 1) { nodes { revision } } }");
    expect(history.nodes.filter(({ revision }) => revision > start)).toEqual([]);
    await eraseProject(scene, theirs);
    await untilErased(scene);
    expect(await tablesHolding(scene.reins, ["leaver-marker"])).toEqual([]);
  });

  it("can't make a proposal so large that others wait for it", async () => {
    const project = await scene.project();
    const customer = await scene.as({ role: "EDITOR", projects: [project] });
    const lists = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`l${index}`, {}]));
    const document = { format: 1, projects: { [project]: { lists } } };
    expect(
      await customer.refusal("applyConfig", { document, proposal: await customer.propose({ project }) }),
    ).toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringContaining("500 records"),
    });
  });

  it("can stop and close its own proposals when its project is over its quota", async () => {
    const project = await scene.project();
    const customer = await scene.as({ role: "EDITOR", projects: [project] });
    const proposal = await customer.propose({ project }, ["setProjectOverride", { project, model: "haiku" }]);
    await customer.try(proposal);
    await scene.write("saveProject", { key: project, quotaMb: 0 });
    await customer.write("stopTrial", { proposal });
    expect(await customer.refusal("setProjectOverride", { project, model: "opus", proposal })).toMatchObject({
      code: "LIMIT_EXCEEDED",
    });
    await customer.write("closeProposal", { proposal });
  });
});
