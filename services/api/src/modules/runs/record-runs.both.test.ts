import { describe, expect, it } from "vitest";
import { objectOf, sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for this test" } });

const USAGE = "usage { model inputTokens cachedInputTokens outputTokens cost }";

async function world(definition = {}) {
  const [project, { key: blueprint }] = await Promise.all([
    scene.project(),
    scene.register({ prompt: "Help {{name}}.", model: "opus", ...definition }),
  ]);
  return { project, blueprint };
}

const record = (runs, fields = "id", as = scene) => as.write("recordRuns", { runs }, `runs { ${fields} }`);

const listed = async (args, fields = "id") =>
  (await scene.query(`{ runs(${args}) { totalCount nodes { ${fields} } pageInfo { endCursor } } }`)).runs;

describe("recordRuns", () => {
  it("stores a run with the configuration of its revision, and with its results", async () => {
    const request = await world({ variables: ["name"] });
    const variables = { name: "Ada" };
    const { hash } = await scene.config({ ...request, variables }, "hash");
    const run = await scene.recordable({
      ...request,
      ...{ variables, subject: "user-1", traceId: "abc", title: "Chat", metadata: { turn: 1 } },
      ...{ startedAt: "2026-03-01T10:00:00.000Z", finishedAt: "2026-03-01T10:00:01.250Z", outcome: "FAILED" },
      usage: [{ inputTokens: 10, outputTokens: 5, cost: 0.25 }],
      error: { name: "Timeout", message: "Too slow." },
      scores: [{ name: "fit", value: -1 }],
    });
    await scene.write("setProjectOverride", { project: request.project, instructions: "Later." });

    const { runs } = await record(
      [run],
      `title status subject traceId metadata variables startedAt finishedAt durationMs cost ${USAGE}
       error { name message } scores { name value } drift { path }
       config { hash templateHash revision systemPrompt problems { code } valuesWithSecrets }`,
    );
    expect(runs[0]).toEqual({
      ...{
        title: "Helper: Chat",
        status: "FAILED",
        subject: "user-1",
        traceId: "abc",
        metadata: { turn: 1 },
      },
      ...{ variables, startedAt: run.startedAt, finishedAt: run.finishedAt, durationMs: 1250, cost: 0.25 },
      usage: [{ model: "opus", inputTokens: 10, cachedInputTokens: 0, outputTokens: 5, cost: 0.25 }],
      error: run.error,
      scores: run.scores,
      drift: expect.arrayContaining([{ path: "/instructions" }]),
      config: {
        ...{ hash, templateHash: run.templateHash, revision: run.revision, systemPrompt: "Help Ada." },
        ...{ problems: [], valuesWithSecrets: null },
      },
    });
    expect((await listed(`hash: "${hash}"`)).totalCount).toBe(1);
  });

  it("leaves out each run that is at fault, says why, and stores the others", async () => {
    const request = await world();
    const good = await scene.recordable(request);
    const faults = [
      [{ usage: [{ inputTokens: -1, outputTokens: 0 }] }, "BAD_USER_INPUT", /inputTokens" can't be negative/],
      [
        { usage: [{ inputTokens: 1, cachedInputTokens: 2, outputTokens: 0 }] },
        "BAD_USER_INPUT",
        /includes the cached/,
      ],
      [
        { usage: [{ inputTokens: 1, outputTokens: 0, cost: -1 }] },
        "BAD_USER_INPUT",
        /cost" can't be negative/,
      ],
      [{ usage: [{ inputTokens: 1, outputTokens: 0, cost: "INFINITY" }] }, "BAD_USER_INPUT", /finite number/],
      [{ scores: [{ name: "fit", value: "INFINITY" }] }, "BAD_USER_INPUT", /must be a finite number/],
      [{ scores: [1, 2].map((value) => ({ name: "fit", value })) }, "BAD_USER_INPUT", /Give each score once/],
      [{ finishedAt: "2020-01-01T00:00:00Z" }, "BAD_USER_INPUT", /is before startedAt/],
      [{ finishedAt: "2999-01-01T00:00:00Z" }, "BAD_USER_INPUT", /worker's clock/],
      [{ revision: good.revision + 1000 }, "UNKNOWN_REVISION", /doesn't hold revision/],
      [{ templateHash: "0".repeat(32) }, "HASH_MISMATCH", new RegExp(good.templateHash)],
      [{ revision: 1 }, "NOT_FOUND", /didn't exist at revision 1/],
      [{ list: "nowhere" }, "NOT_FOUND", /List "nowhere"/],
      [{ title: "a\0b" }, "BAD_USER_INPUT", /"title"/],
      [{ subject: "s".repeat(201) }, "LIMIT_EXCEEDED", /200 characters/],
      [{ variables: { name: {} } }, "BAD_USER_INPUT", /must be a string/],
      [{ idempotencyKey: good.idempotencyKey, outcome: "FAILED" }, "CONFLICT", /Another run has/],
    ];
    const runs = [
      good,
      ...faults.map(([fault], index) => ({ ...good, idempotencyKey: `k${index}`, ...fault })),
    ];
    const query = `mutation ($runs: [RecordedRunInput!]!) {
      recordRuns(input: { runs: $runs }) { errors { code } warnings { code path message } runs { status } } }`;
    const response = await fetch(`${scene.reins.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${scene.reins.token}` },
      body: JSON.stringify({ query, variables: { runs } }).replaceAll('"INFINITY"', "1e999"),
    });
    expect((await response.json()).data.recordRuns).toEqual({
      errors: [],
      warnings: faults.map(([, code, message], index) => ({
        code,
        path: `/runs/${index + 1}`,
        message: expect.stringMatching(message),
      })),
      runs: [{ status: "SUCCEEDED" }, ...faults.map(() => null)],
    });
    expect((await listed(`project: "${request.project}"`)).totalCount).toBe(1);
  });

  it("is safe to repeat, within a batch and across them, and refuses more than 500", async () => {
    const run = await scene.recordable(await world());
    const first = await record([run, run]);
    const again = await record([run]);
    expect([...first.runs, ...again.runs]).toEqual(Array(3).fill(first.runs[0]));
    expect([again.revision, again.warnings]).toEqual([first.revision, []]);
    expect(await scene.refusal("recordRuns", { runs: Array(501).fill(run) })).toMatchObject({
      code: "LIMIT_EXCEEDED",
    });
  });

  it("logs one change for each project, which filters and events find by any of its runs", async () => {
    const [one, other] = [await world(), await world()];
    const { project } = one;
    const after = await scene.revision();
    const { revision } = await record(
      await Promise.all(
        [one, { ...other, project, task: "t1" }, { ...one, task: "unknown" }, other].map((it) =>
          scene.recordable(it),
        ),
      ),
    );
    const { commit } = await scene.query(
      `{ commit(revision: ${revision}) { changes { nodes { kind projectKey blueprintKey differences { path after } } } } }`,
    );
    const batch = (count) => ({ kind: "RUN", differences: [{ path: "/recorded", after: count }] });
    expect(commit.changes.nodes).toEqual([
      { ...batch(3), projectKey: project, blueprintKey: null },
      { ...batch(1), projectKey: other.project, blueprintKey: other.blueprint },
    ]);

    const filters = [`task: "t1"`, `list: "inbox"`, `blueprint: "${other.blueprint}"`];
    for (const filter of filters) {
      const args = `project: "${project}", kinds: [RUN], ${filter}`;
      expect((await scene.query(`{ history(${args}) { nodes { revision } } }`)).history.nodes).toEqual([
        { revision },
      ]);
      const changes = scene.subscribe(`subscription { changes(${args}, after: ${after}) { revision } }`);
      expect(await changes.next()).toEqual({ revision });
    }
    const none = await scene.query(
      `{ history(project: "${project}", kinds: [RUN], task: "t2") { totalCount } }`,
    );
    expect(none.history.totalCount).toBe(0);
    const events = scene.subscribe(
      `subscription { taskUpdated(project: "${project}", after: ${after}) { key task { running } } }`,
    );
    expect(await events.next()).toEqual({ key: "t1", task: { running: false } });
    const stored = await scene.query(`{ project(key: "${project}") { task(key: "unknown") { key } } }`);
    expect(stored.project.task).toBeNull();
  });

  it("neither takes a task from the run that holds it, nor hides that run", async () => {
    const request = { ...(await world()), task: "t1" };
    await scene.write("startRun", request);
    await scene.record(request);
    const { project } = await scene.query(
      `{ project(key: "${request.project}") { task(key: "t1") { running } } }`,
    );
    expect(project.task.running).toBe(true);
  });

  it("pages through runs of one commit and one instant, the last to start first", async () => {
    const request = await world();
    const run = await scene.recordable({ ...request, startedAt: "2026-03-02T00:00:00.000Z" });
    const keys = await times(7, (index) => `k${index}`);
    await record(keys.map((idempotencyKey) => ({ ...run, idempotencyKey })));
    await scene.record({ ...request, idempotencyKey: "late", startedAt: "2026-03-01T00:00:00.000Z" });

    const seen = [];
    for (let after = null; seen.length < 8;) {
      const page = await listed(`project: "${request.project}", first: 3, after: ${after}`, "idempotencyKey");
      seen.push(...page.nodes.map((it) => it.idempotencyKey));
      after = JSON.stringify(page.pageInfo.endCursor);
    }
    expect(seen).toEqual([...keys.toReversed(), "late"]);
  });

  it("gives runs that the filters find", async () => {
    const request = await world();
    await scene.record({ ...request, idempotencyKey: "old", subject: "ada", outcome: "FAILED" });
    await scene.register({ key: request.blueprint, prompt: "New.", model: "haiku", makeCurrent: true });
    await scene.record({ ...request, idempotencyKey: "new" });
    const found = async (filter) =>
      (await listed(`blueprint: "${request.blueprint}", ${filter}`, "idempotencyKey")).nodes.map(
        (it) => it.idempotencyKey,
      );
    for (const filter of [`subject: "ada"`, `model: "opus"`, `blueprintVersion: "v1"`, "failed: true"])
      expect(await found(filter), filter).toEqual(["old"]);
    expect([await found(`blueprintVersion: "v2"`), await found("failed: false")]).toEqual([["new"], ["new"]]);
    await expect(listed(`blueprintVersion: "v2"`)).rejects.toThrow(/"blueprint" is needed/);
  });

  it("keeps a limited token to its own project, and charges it there", async () => {
    const [ours, theirs] = [await world(), await world()];
    const worker = await scene.as({ role: "RUNNER", projects: [ours.project] });
    const runs = await Promise.all(
      [ours, theirs, { blueprint: ours.blueprint }].map((it) => scene.recordable(it)),
    );
    const { warnings } = await record(runs, "id", worker);
    expect(warnings.map(({ code, path }) => [code, path])).toEqual([
      ["NOT_FOUND", "/runs/1"],
      ["FORBIDDEN", "/runs/2"],
    ]);

    await scene.write("saveProject", { key: ours.project, quotaMb: 1 });
    const large = {
      ...runs[0],
      idempotencyKey: "large",
      variables: { name: "x".repeat(600_000), more: "y".repeat(600_000) },
    };
    expect(await worker.refusal("recordRuns", { runs: [large] })).toMatchObject({ code: "LIMIT_EXCEEDED" });
  });

  it("stores no plain value of a setting that has become secret, before or after the run arrives", async () => {
    const settings = (more) => objectOf({ apiKey: { type: "string", ...more } });
    const request = await world({ settingsSchema: settings() });
    await scene.write("saveProfile", { ...request, values: { set: { apiKey: "plain-sesame" } } });
    const [early, other] = [
      await scene.recordable(request),
      await scene.recordable({ project: request.project }),
    ];
    await record([early, other]);
    await scene.register({
      key: request.blueprint,
      settingsSchema: settings({ writeOnly: true }),
      makeCurrent: true,
    });

    const late = { ...early, idempotencyKey: "late", list: undefined, profile: "default" };
    const { runs } = await record([late], "config { hash values }");
    expect(runs[0].config).toEqual({ hash: early.templateHash, values: { apiKey: { $secret: "hidden" } } });
    if (!scene.reins.databaseUrl) return;
    await expect
      .poll(() =>
        scene.reins.sql("select hash from reins.run_snapshots where content::text like '%plain-sesame%'"),
      )
      .toEqual([]);
  });
});
