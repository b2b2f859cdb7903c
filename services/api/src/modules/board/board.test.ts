import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const COUNTS = "created updated deleted";

const sync = (project, board, fields = COUNTS) =>
  scene.write("syncBoard", { project, lists: [], tasks: [], ...board }, fields);

/** Each list as "key: name", and each task as "list/key: title". */
async function stored(project) {
  const { lists, tasks } = (
    await scene.query(`{ project(key: "${project}") {
      lists { nodes { key name } } tasks { nodes { key title list { key } } } } }`)
  ).project;
  return [
    ...lists.nodes.map(({ key, name }) => `${key}: ${name}`),
    ...tasks.nodes.map(({ key, title, list }) => `${list?.key ?? ""}/${key}: ${title}`),
  ];
}

/** The code and the path of each error, having checked that nothing was written. */
async function refusals(project, board) {
  const before = await scene.revision();
  const { errors, ...rest } = await scene.attempt(
    "syncBoard",
    { project, lists: [], tasks: [], ...board },
    COUNTS,
  );
  expect([rest, await scene.revision()]).toEqual([
    { warnings: [], revision: null, created: null, updated: null, deleted: null },
    before,
  ]);
  return errors;
}

const places = (problems) => problems.map(({ code, path }) => `${code} ${path}`);
const messages = (problems) => problems.map(({ code, message }) => `${code} ${message}`);
const keyed = (count, more) => Array.from({ length: count }, (_, index) => ({ key: `k${index}`, ...more }));

describe("syncBoard", () => {
  it("creates, renames and moves in one commit, and makes none when nothing differs", async () => {
    const project = await scene.project();
    const board = {
      lists: [{ key: "inbox", name: "Inbox" }, { key: "done" }],
      tasks: [{ key: "t1", list: "done", title: " Fix it " }, { key: "t2", list: "inbox" }, { key: "t3" }],
      note: "Nightly.",
    };
    const before = await scene.revision();
    const counts = { created: 3, updated: 2, deleted: 0 };
    expect(await sync(project, { ...board, dryRun: true })).toMatchObject({ ...counts, revision: null });
    expect(await sync(project, board)).toMatchObject({ ...counts, revision: before + 1 });
    expect(await stored(project)).toEqual([
      "done: done",
      "inbox: Inbox",
      "done/t1: Fix it",
      "inbox/t2: null",
      "/t3: null",
    ]);
    expect(await sync(project, { ...board, prune: true })).toMatchObject({
      created: 0,
      updated: 0,
      deleted: 0,
      revision: before + 1,
    });
    expect(await scene.query(`{ commit(revision: ${before + 1}) { note } }`)).toEqual({
      commit: { note: "Nightly." },
    });
  });

  it("keeps what is left out, clears what is null, and touches no override or working directory", async () => {
    const project = await scene.project();
    await scene.write("saveList", {
      project,
      key: "inbox",
      name: "Inbox",
      workingDir: "/srv",
      defaultCommitType: "fix",
    });
    await scene.write("setListOverride", { project, list: "inbox", instructions: "Be brief." });
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const config = await scene.config({ project, task: "t1" }, "hash workingDir");

    await sync(project, {
      lists: [{ key: "inbox" }],
      tasks: [
        { key: "t1", title: "One" },
        { key: "t2", list: "inbox", title: "Two" },
      ],
    });
    expect(await stored(project)).toEqual(["inbox: Inbox", "inbox/t1: One", "inbox/t2: Two"]);
    await sync(project, {
      lists: [{ key: "inbox", name: null }],
      tasks: [
        { key: "t1", title: null },
        { key: "t2", list: null },
      ],
    });
    expect(await stored(project)).toEqual(["inbox: inbox", "inbox/t1: null", "/t2: Two"]);
    expect(await scene.config({ project, task: "t1" }, "hash workingDir")).toEqual(config);
  });

  it("gives every fault of a board with its place", async () => {
    const project = await scene.project();
    const errors = await refusals(project, {
      lists: [{ key: "a" }, { key: "a" }, { key: "b\n", name: " " }],
      tasks: [
        { key: "a", list: "inbox" },
        { key: " ", list: "nowhere" },
        { key: "a", title: "x".repeat(4097) },
      ],
    });
    expect(places(errors)).toEqual([
      "BAD_USER_INPUT /lists/1/key",
      "BAD_USER_INPUT /lists/2/key",
      "BAD_USER_INPUT /lists/2/name",
      "BAD_USER_INPUT /tasks/1/key",
      "NOT_FOUND /tasks/1/list",
      "BAD_USER_INPUT /tasks/2/key",
      "LIMIT_EXCEEDED /tasks/2/title",
    ]);
    expect(errors[0].message).toBe('"lists/1/key" is "a", and so is "lists/0/key". Give each key once.');
    expect(await refusals(project, { tasks: keyed(500, { list: "nowhere" }) })).toHaveLength(100);
    expect(places(await refusals(project, { tasks: [{ key: "a", title: "\0" }] }))).toEqual([
      "BAD_USER_INPUT /tasks/0/title",
    ]);
    expect(places(await refusals("nowhere", {}))).toEqual(["NOT_FOUND /project"]);
    expect(messages(await refusals(project, { lists: keyed(1001), tasks: keyed(10_001) }))).toEqual([
      "LIMIT_EXCEEDED The board has 1,001 lists, and the limit is 1,000. Send it in parts, without prune.",
      "LIMIT_EXCEEDED The board has 10,001 tasks, and the limit is 10,000. Send it in parts, without prune.",
    ]);
  });

  it("with expectedRevision, undoes nothing that was written since, and minds nothing else", async () => {
    const project = await scene.project();
    const tasks = ["t1", "renamed", "deleted"].map((key) => ({ key, list: "inbox", title: "Old" }));
    const board = { lists: [{ key: "inbox" }], tasks, prune: true };
    const { revision: expectedRevision } = await sync(project, {
      ...board,
      tasks: [...tasks, { key: "pruned" }],
    });
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    await scene.write("startRun", { project, task: "t1" });
    await sync(project, { tasks: [{ key: "t1", title: "New" }], expectedRevision });
    tasks[0].title = "New";

    await scene.write("saveTask", { project, key: "renamed", title: "New" });
    await scene.write("deleteTask", { project, key: "deleted" });
    await scene.write("saveTask", { project, key: "added" });
    await scene.write("setTaskOverride", { project, task: "pruned", model: "opus" });
    const errors = await refusals(project, { ...board, expectedRevision });
    expect(messages(errors).map((it) => it.split(" in project")[0])).toEqual([
      'CONFLICT Task "renamed"',
      'CONFLICT Task "deleted"',
      'CONFLICT Task "added"',
      'CONFLICT The override of task "pruned"',
    ]);
    expect(places(await refusals(project, { expectedRevision: 2 ** 40 }))).toEqual(["UNKNOWN_REVISION null"]);
  });
});

describe("syncBoard with prune", () => {
  it("deletes what it isn't given, says which overrides go, and can be reverted", async () => {
    const project = await scene.project();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t2", list: "inbox", model: "haiku" });
    const before = await scene.exported({ project });
    const board = { lists: [{ key: "done" }], tasks: [{ key: "t1", list: "done" }], prune: true };
    const fields = `${COUNTS} impact { changedTasks }`;

    const dryRun = await sync(project, { ...board, dryRun: true }, fields);
    expect(dryRun).toMatchObject({ created: 1, updated: 1, deleted: 2, impact: { changedTasks: 2 } });
    expect(messages(dryRun.warnings)).toEqual([
      'OVERRIDE_DELETED The override of task "t2" goes with it.',
      'OVERRIDE_DELETED The override of list "inbox" goes with it.',
    ]);
    const { revision, ...real } = await sync(project, board, fields);
    expect({ ...real, revision: null }).toEqual(dryRun);
    expect(await stored(project)).toEqual(["done: done", "done/t1: null"]);
    await scene.write("revert", { revision });
    expect(await scene.exported({ project })).toEqual(before);
  });

  it("leaves a running task with its list and override, and a list with a run of its own", async () => {
    const project = await scene.project();
    await sync(project, { lists: [{ key: "chat" }, { key: "idle" }], tasks: [{ key: "t2", list: "inbox" }] });
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t1", instructions: "Mine." });
    const runs = [];
    for (const scope of [{ task: "t1" }, { list: "chat" }])
      runs.push((await scene.write("startRun", { project, ...scope }, "run { id }")).run);
    const config = await scene.config({ project, task: "t1" }, "hash");

    const { warnings, deleted } = await sync(project, { prune: true });
    expect([deleted, ...messages(warnings).sort()]).toEqual([
      2,
      'IN_USE List "chat" stays, as a run in it is under way. Sync again once the run is finished.',
      'IN_USE List "inbox" stays, as its task "t1" is running. Sync again once the run is finished.',
      'TASK_RUNNING Task "t1" stays, as it is running. Sync again once the run is finished.',
    ]);
    expect(await scene.config({ project, task: "t1" }, "hash")).toEqual(config);
    for (const run of runs) await scene.write("finishRun", { ...run, outcome: "SUCCEEDED" });
    expect([(await sync(project, { prune: true })).deleted, await stored(project)]).toEqual([3, []]);
  });

  it("deletes a task whose run's lease has run out", async () => {
    const project = await scene.project();
    const { run } = await scene.write("startRun", { project, task: "t1" }, "run { id }");
    await scene.reins.sql("update reins.leases set expires_at = now() - interval '1 minute'");
    expect(await sync(project, { prune: true })).toMatchObject({ deleted: 2, warnings: [] });
    expect(await scene.query(`{ run(id: "${run.id}") { status } }`)).toEqual({ run: { status: "EXPIRED" } });
  });

  it("names the list that a lock keeps from an editor", async () => {
    const project = await scene.project();
    const editor = await scene.as({ role: "EDITOR", projects: [project] });
    await scene.write("saveList", { project, key: "pinned", workingDir: "/srv" });
    await scene.write("setProjectOverride", { project, locks: ["/workingDir"] });
    expect(await editor.refusal("syncBoard", { project, lists: [], tasks: [], prune: true })).toMatchObject({
      code: "LOCKED",
      message: expect.stringContaining('list "pinned"'),
    });
  });

  it("takes no task out of its list, unless told to", async () => {
    const project = await scene.project();
    const pruned = (task) => ({ tasks: [{ key: "t1", ...task }], prune: true });
    expect(messages(await refusals(project, pruned({ list: "inbox" })))).toEqual([
      'BAD_USER_INPUT "tasks/0/list" is "inbox", which prune would delete. Add it to lists.',
    ]);
    expect(places((await sync(project, pruned())).warnings)).toEqual(["IN_USE /tasks/0/list"]);
    expect(await stored(project)).toEqual(["inbox: inbox", "inbox/t1: null"]);
    await sync(project, pruned({ list: null }));
    expect(await stored(project)).toEqual(["/t1: null"]);
  });

  it("leaves a list with an override under a review rule", async () => {
    const project = await scene.project();
    await scene.write("saveList", { project, key: "plain" });
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t1", model: "haiku" });
    await scene.setRule({ project });

    const { warnings } = await sync(project, { prune: true });
    expect(warnings.map(({ code }) => code)).toEqual(["REVIEW_REQUIRED", "OVERRIDE_DELETED"]);
    expect(await stored(project)).toEqual(["inbox: inbox"]);
    expect(await scene.config({ project, list: "inbox" })).toEqual({ model: "opus" });
  });
});
