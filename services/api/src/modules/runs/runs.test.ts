import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { agentFile, sharedScene, times } from "../../../test/scene.ts";

const needsKey = "settings:\n  type: object\n  required: [key]\n  properties:\n    key: { type: string }";
const scene = sharedScene({
  agents: {
    "critic.md": agentFile("critic", "You review {language}.", "variables: [language]"),
    "caller.md": agentFile("caller", "You call.", needsKey),
  },
});

const start = async (input, fields = "id") => (await scene.write("startRun", input, `run { ${fields} }`)).run;
const read = async (id, fields = "status") => (await scene.query(`{ run(id: "${id}") { ${fields} } }`)).run;
const newTask = async () => ({ project: await scene.project(), task: "t1" });

describe("a run", () => {
  it("keeps the configuration that it started with", async () => {
    const task = await newTask();
    const request = { ...task, blueprint: "critic", variables: { language: "Rust" } };
    await scene.write("saveProfile", {
      project: task.project,
      blueprint: "critic",
      name: "Reviewer",
      model: "opus",
    });
    const CONFIG =
      "hash revision model systemPrompt agent { name profileKey } origins { path candidates { value layer { kind revision } } }";
    const config = await scene.config(request, CONFIG);
    const { id } = await start({
      ...request,
      title: "Check the parser",
      metadata: { host: "a", attempt: 1 },
    });

    await scene.write("saveProfile", {
      project: task.project,
      blueprint: "critic",
      name: "Other",
      model: "haiku",
    });
    await scene.write("finishRun", { id, outcome: "FAILED", metadata: { attempt: 2 } });
    const fields = `title status projectKey listKey taskKey variables metadata startedBy finishedAt config { ${CONFIG} }`;
    expect(await read(id, fields)).toEqual({
      title: "Reviewer: Check the parser",
      status: "FAILED",
      projectKey: task.project,
      listKey: "inbox",
      taskKey: "t1",
      variables: { language: "Rust" },
      metadata: { host: "a", attempt: 2 },
      startedBy: "admin",
      finishedAt: expect.any(String),
      config,
    });
    expect(await scene.query(`{ node(id: "${id}") { __typename } }`)).toEqual({
      node: { __typename: "Run" },
    });
  });

  it("holds its task against 19 rivals, against edits and against deletion, until it is finished", async () => {
    const task = { project: await scene.project(), task: "new" };
    const after = await scene.revision();
    const payloads = await times(20, () =>
      scene.attempt("startRun", { ...task, list: "inbox" }, "run { id }"),
    );
    const [winner, ...others] = payloads.toSorted((a, b) => a.errors.length - b.errors.length);
    expect(others.map((payload) => payload.errors[0]?.code)).toEqual(Array(19).fill("TASK_RUNNING"));
    expect(await scene.refusal("setTaskOverride", { ...task, model: "opus" })).toMatchObject({
      code: "TASK_RUNNING",
    });
    expect(await scene.refusal("deleteTask", { project: task.project, key: "new" })).toMatchObject({
      code: "TASK_RUNNING",
    });
    const running = `{ project(key: "${task.project}") { tasks { nodes { key running } } } }`;
    expect((await scene.query(running)).project.tasks.nodes).toEqual([
      { key: "new", running: true },
      { key: "t1", running: false },
    ]);

    await scene.write("finishRun", { id: winner.run.id, outcome: "SUCCEEDED" });
    const { revision } = await scene.write("setTaskOverride", { ...task, model: "opus" });

    const events = scene.subscribe(
      `subscription { taskUpdated(project: "${task.project}", list: "inbox", after: ${after}) { task { running } } }`,
    );
    expect([await events.next(), await events.next()]).toEqual([
      { task: { running: true } },
      { task: { running: false } },
    ]);
    const commits = (kinds) =>
      scene.subscribe(`subscription { changes(after: ${after + 1}, ${kinds}) { revision } }`).next();
    expect([await commits(""), await commits("kinds: [RUN]")]).toEqual([
      { revision },
      { revision: revision - 1 },
    ]);
  });

  it("follows its task to another list", async () => {
    const task = await newTask();
    const { project } = task;
    const { id } = await start(task);
    await scene.write("saveList", { project, key: "later" });
    const { revision } = await scene.write("saveTask", { project, key: "t1", list: "later" });
    await scene.write("deleteList", { project, key: "inbox" });
    await scene.write("finishRun", { id, outcome: "SUCCEEDED" });
    const events = scene.subscribe(
      `subscription { taskUpdated(project: "${project}", list: "later", after: ${revision}) { task { running } } }`,
    );
    expect(await events.next()).toEqual({ task: { running: false } });
  });

  it("shares the stored text of its prompt with runs that differ in something else", async () => {
    const { key: blueprint } = await scene.register({ prompt: "A prompt to count." });
    for (const variables of [{ a: 1 }, { a: 2 }]) await start({ blueprint, variables });
    expect(
      await scene.reins.sql("select content from reins.run_snapshots where content::text like '%to count%'"),
    ).toEqual([{ content: { text: "A prompt to count." } }]);
  });

  it("is a conversation when it has no task, and any number of those run at once", async () => {
    const chat = { blueprint: "judge", title: "Hello" };
    const [first, second] = [await start(chat, "id title taskKey"), await start(chat)];
    expect(first).toMatchObject({ title: "Judge: Hello", taskKey: null });
    await scene.write("renewRun", { id: second.id });
    expect(await start({ title: "Hello" }, "title")).toEqual({ title: "Hello" });
  });

  it("is refused for an agent that is off, or a configuration that can't work", async () => {
    const task = await newTask();
    await scene.write("setAgentEnabled", { project: task.project, blueprint: "judge", enabled: false });
    for (const [input, code] of [
      [{ blueprint: "judge" }, "AGENT_DISABLED"],
      [{ blueprint: "critic" }, "MISSING_VARIABLE"],
      [{ blueprint: "caller" }, "MISSING_VALUE"],
      [{ blueprint: "nobody" }, "NOT_FOUND"],
      [{ list: "nowhere" }, "NOT_FOUND"],
      [{ project: null }, "BAD_USER_INPUT"],
      [{ leaseSeconds: 0 }, "BAD_USER_INPUT"],
      [{ metadata: { note: "\0" } }, "BAD_USER_INPUT"],
    ]) {
      expect(await scene.refusal("startRun", { ...task, task: "new", ...input })).toMatchObject({ code });
    }
  });

  it("is started once under an idempotency key, in each project", async () => {
    const input = { ...(await newTask()), idempotencyKey: "once", metadata: { a: 1, b: 2 } };
    const runs = await times(5, () => start(input));
    expect(new Set(runs.map((run) => run.id)).size).toBe(1);
    expect(await start({ ...input, metadata: { b: 2, a: 1 }, title: null })).toEqual(runs[0]);
    expect(await scene.attempt("startRun", { ...input, title: "Other" }, "run { id }")).toMatchObject({
      errors: [{ code: "CONFLICT" }],
      run: runs[0],
    });
    expect(await start({ ...input, ...(await newTask()) })).not.toEqual(runs[0]);
  });

  it("can be finished twice, but only in one way", async () => {
    const { id } = await start({});
    const { revision } = await scene.write("finishRun", { id, outcome: "SUCCEEDED" });
    expect(await scene.write("finishRun", { id, outcome: "SUCCEEDED" })).toMatchObject({ revision });
    expect(await scene.refusal("finishRun", { id, outcome: "FAILED" })).toMatchObject({ code: "CONFLICT" });
    expect(await scene.refusal("renewRun", { id })).toMatchObject({ code: "LEASE_LOST" });
    expect(await scene.refusal("finishRun", { id: "nonsense", outcome: "FAILED" })).toMatchObject({
      code: "NOT_FOUND",
    });
  });

  it("is cancelled with its project, and isn't a run of the next project under that key", async () => {
    const task = await newTask();
    const { id } = await start(task);
    await scene.write("deleteProject", { key: task.project, force: true });
    expect(await read(id, "status projectKey")).toEqual({ status: "CANCELLED", projectKey: task.project });
    await scene.project(task.project);
    expect(await scene.query(`{ runs(project: "${task.project}") { totalCount } }`)).toEqual({
      runs: { totalCount: 0 },
    });
    const next = await start(task);
    await scene.write("deleteList", { project: task.project, key: "inbox", force: true });
    expect(await read(next.id)).toEqual({ status: "CANCELLED" });
  });
});

describe("a lease", () => {
  it("that runs out frees the task, and the run can then be finished but not renewed", async () => {
    const task = await newTask();
    const { id } = await start({ ...task, leaseSeconds: 1 });
    await expect.poll(() => read(id)).toEqual({ status: "EXPIRED" });
    const next = await start(task);
    expect(await scene.refusal("renewRun", { id })).toMatchObject({ code: "LEASE_LOST" });
    await scene.write("finishRun", { id, outcome: "SUCCEEDED" });
    expect([await read(id), await read(next.id)]).toEqual([{ status: "SUCCEEDED" }, { status: "RUNNING" }]);
    expect(await scene.refusal("setTaskOverride", { ...task, model: "opus" })).toMatchObject({
      code: "TASK_RUNNING",
    });
  });

  it("is renewed without a commit, and can be given to a conversation later", async () => {
    const [renewed, chat] = [await start({ ...(await newTask()), leaseSeconds: 3 }), await start({})];
    const revision = await scene.revision();
    await scene.write("renewRun", { id: renewed.id, leaseSeconds: 600 });
    await scene.write("renewRun", { id: renewed.id });
    await scene.write("renewRun", { id: chat.id, leaseSeconds: 4 });
    expect(await scene.revision()).toBe(revision);
    await expect.poll(() => read(chat.id)).toEqual({ status: "EXPIRED" });
    expect(await read(renewed.id)).toEqual({ status: "RUNNING" });
  });
});

describe("runs", () => {
  it("are listed newest first, by every filter", async () => {
    const { project, task } = await newTask();
    const fields = "id startedAt config { hash }";
    const first = await start({ project, task, blueprint: "judge" }, fields);
    await sleep(5);
    const second = await start({ project, blueprint: "worker" }, fields);
    await scene.write("finishRun", { id: second.id, outcome: "CANCELLED" });

    const page = async (args) =>
      (await scene.query(`{ runs(project: "${project}", ${args}) { nodes { id } pageInfo { endCursor } } }`))
        .runs;
    for (const [args, expected] of [
      ["", [second, first]],
      ['list: "inbox"', [first]],
      ['task: "t1"', [first]],
      ['blueprint: "worker"', [second]],
      ["status: RUNNING", [first]],
      [`hash: "${second.config.hash}"`, [second]],
      [`since: "${second.startedAt}"`, [second]],
      [`until: "${second.startedAt}"`, [first]],
      [`after: "${(await page("first: 1")).pageInfo.endCursor}"`, [first]],
    ]) {
      expect((await page(args)).nodes, args).toEqual(expected.map(({ id }) => ({ id })));
    }
  });
});
