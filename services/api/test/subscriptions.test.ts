import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { endsWith, sharedScene, times } from "./scene.ts";

const scene = sharedScene();

describe("the effectiveConfig subscription", () => {
  it("gives the configuration at once, then follows every layer", async () => {
    const project = await scene.project();
    const config = scene.watchConfig({ project, task: "t1" }, "model enabled agent { blueprintKey }");
    expect(await config.next()).toEqual({ model: null, enabled: true, agent: null });

    await scene.setGlobal({ model: "global" });
    expect(await config.next()).toMatchObject({ model: "global" });
    await scene.write("saveList", { project, key: "other" });
    await scene.write("setListOverride", { project, list: "other", model: "other" });
    for (const [name, input, expected] of [
      ["setProjectOverride", { agent: { blueprint: "judge" } }, { agent: { blueprintKey: "judge" } }],
      ["saveProfile", { blueprint: "judge", model: "profile" }, { model: "profile" }],
      ["setAgentEnabled", { blueprint: "judge", enabled: false }, { enabled: false }],
      ["setListOverride", { list: "inbox", model: "list" }, { model: "list" }],
      ["saveTask", { key: "t1", list: "other" }, { model: "other" }],
      ["setTaskOverride", { task: "t1", model: "task" }, { model: "task" }],
      ["deleteTask", { key: "t1" }, { model: "profile" }],
    ]) {
      await scene.write(name, { project, ...input });
      expect(await config.next(), name).toMatchObject(expected);
    }
  });

  it("stays quiet unless a selected field other than `revision` changes", async () => {
    const list = { project: await scene.project(), list: "inbox" };
    const models = scene.watchConfig(list, "at: revision ... on EffectiveConfig { model }");
    const prompts = scene.watchConfig(list, "instructions");
    await Promise.all([models.next(), prompts.next()]);

    await scene.write("setListOverride", { ...list, instructions: "Hurry." });
    expect(await prompts.next()).toEqual({ instructions: "Hurry." });
    const { revision } = await scene.write("setListOverride", { ...list, model: "opus" });
    expect(await models.next()).toEqual({ at: revision, model: "opus" });
  });

  it("ends with NOT_FOUND when its list or project is deleted, or was never there", async () => {
    const project = await scene.project();
    const [ofList, ofProject] = [
      scene.watchConfig({ project, list: "inbox" }),
      scene.watchConfig({ project }),
    ];
    await Promise.all([ofList.next(), ofProject.next()]);
    await scene.write("deleteList", { project, key: "inbox", force: true });
    await expect(ofList.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await scene.query(
      `mutation { deleteProject(input: { key: "${project}" }) { deleted } saveProject(input: { key: "${project}" }) { revision } }`,
    );
    await expect(ofProject.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await expect(scene.watchConfig({ project: "nowhere" }).next()).rejects.toMatchObject(
      endsWith("NOT_FOUND"),
    );
  });

  it("catches up with the query after each of many random writes", async () => {
    const project = await scene.project();
    await scene.write("saveList", { project, key: "other" });
    const maybe = (...values) => fc.constantFrom(undefined, null, ...values);
    const [blueprint, list, task] = [
      fc.constantFrom("planner", "intake"),
      fc.constantFrom("inbox", "other"),
      fc.constantFrom("t1", "t2"),
    ];
    const fields = {
      model: maybe("opus", "haiku"),
      instructions: maybe("One.", "Two."),
      keepInherited: maybe(true),
    };
    const agent = fc.option(fc.record({ blueprint, profile: maybe("fast") }));
    const key = fc.constantFrom("default", "fast");
    const writes = Object.entries({
      setProjectOverride: { agent, ...fields },
      setListOverride: { list, agent, ...fields },
      setTaskOverride: { task, list, agent, ...fields },
      saveProfile: {
        blueprint,
        key,
        project: fc.constantFrom(project, null),
        isDefault: maybe(true),
        ...fields,
      },
      deleteProfile: { blueprint, key, force: fc.constant(true) },
      setAgentEnabled: { blueprint, enabled: maybe(false) },
      deleteTask: { key: task },
    }).map(([name, input]) => fc.tuple(fc.constant(name), fc.record(input)));

    const selection = "hash origins { path candidates { value used layer { kind key } } } problems { code }";
    const watched = [{ task: "t1" }, { task: "t2", blueprint: "planner" }, { list: "other" }].map((scope) => {
      const args = { project, ...scope };
      return { args, stream: scene.watchConfig(args, selection) };
    });
    for (const each of watched) each.latest = await each.stream.next();

    let pushes = 0;
    for (const [name, input] of fc.sample(fc.oneof(...writes), { seed: 1207, numRuns: 80 })) {
      await scene.attempt(name, { project, ...input });
      for (const each of watched) {
        const now = await scene.config(each.args, selection);
        if (JSON.stringify(now) === JSON.stringify(each.latest)) continue;
        each.latest = await each.stream.next();
        expect(each.latest).toEqual(now);
        pushes++;
      }
    }
    expect(pushes).toBeGreaterThan(30);
  });
});

describe("the changes subscription", () => {
  const watch = (args, fields = "revision") =>
    scene.subscribe(`subscription { changes(${args}) { ${fields} } }`);
  const KEYS = "changes { nodes { kind action projectKey listKey taskKey } }";

  it("replays, then goes live, with no commit missed or repeated under concurrent writes", async () => {
    const project = await scene.project();
    const start = await scene.revision();
    const save = (prefix) => (index) => scene.write("saveTask", { project, key: `${prefix}${index}` });
    await times(220, save("before"));
    const commits = watch(`after: ${start}`);
    await times(40, save("during"));
    for (let revision = start + 1; revision <= start + 260; revision++)
      expect(await commits.next()).toEqual({ revision });
  });

  it("tells who changed what, and why", async () => {
    const project = await scene.project();
    const { revision } = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t1", model: "haiku", note: "Cheaper." });
    const fields =
      "actor note changes { totalCount nodes { kind action projectKey listKey taskKey differences { path before after } } }";
    const commits = watch(`after: ${revision - 1}`, fields);
    expect((await commits.next()).changes.nodes[0].differences).toEqual([
      { path: "/model", before: null, after: "opus" },
    ]);
    expect(await commits.next()).toEqual({
      actor: "admin",
      note: "Cheaper.",
      changes: {
        totalCount: 1,
        nodes: [
          {
            kind: "OVERRIDE",
            action: "UPDATED",
            projectKey: project,
            listKey: "inbox",
            taskKey: "t1",
            differences: [{ path: "/model", before: "opus", after: "haiku" }],
          },
        ],
      },
    });
  });

  it("narrows to a project with the global changes, or to a list, task, blueprint or kind", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const after = await scene.revision();
    const revisionOf = async (name, input) => (await scene.write(name, input)).revision;
    await scene.write("setListOverride", { project: other, list: "inbox", model: "opus" });
    const global = (await scene.setGlobal({ model: "opus" })).revision;
    const list = await revisionOf("setListOverride", { project, list: "inbox", model: "opus" });
    const task = await revisionOf("setTaskOverride", { project, task: "t1", model: "opus" });
    const toggle = await revisionOf("setAgentEnabled", { project, blueprint: "judge", enabled: false });
    const moved = await revisionOf("saveTask", { project, key: "t1", list: null });

    for (const [filter, expected] of [
      ["", [global, list, task, toggle, moved]],
      ['list: "inbox"', [list, task, moved]],
      ['task: "t1"', [task, moved]],
      ['blueprint: "judge"', [toggle]],
      ["kinds: [TASK]", [moved]],
    ]) {
      const commits = watch(`project: "${project}", after: ${after}, ${filter}`);
      for (const revision of expected) expect(await commits.next(), filter).toEqual({ revision });
    }
  });

  it("delivers a project's deletion whole and then ends, and replays none of it for a new project of that key", async () => {
    const beforeItsTime = await scene.revision();
    const project = await scene.project();
    const { revision } = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const commits = watch(`project: "${project}", after: ${revision - 1}`, KEYS);
    await commits.next();
    await scene.write("deleteProject", { key: project, force: true });
    const deleted = (kind, listKey, taskKey) => ({
      kind,
      action: "DELETED",
      projectKey: project,
      listKey,
      taskKey,
    });
    expect((await commits.next()).changes.nodes).toEqual([
      deleted("PROJECT", null, null),
      deleted("LIST", "inbox", null),
      deleted("TASK", "inbox", "t1"),
      deleted("OVERRIDE", "inbox", "t1"),
    ]);
    await expect(commits.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));

    const created = await scene.write("saveProject", { key: project });
    await expect(watch(`project: "${project}", after: ${revision}`).next()).rejects.toMatchObject(
      endsWith("UNKNOWN_REVISION"),
    );
    expect(await watch(`project: "${project}", after: ${beforeItsTime}`).next()).toEqual({
      revision: created.revision,
    });
  });

  it("refuses a revision that this database never issued", async () => {
    await expect(watch("after: 9000000000").next()).rejects.toMatchObject(endsWith("UNKNOWN_REVISION"));
  });
});

describe("listUpdated and taskUpdated", () => {
  it("tell each step as its commit left it", async () => {
    const project = await scene.project();
    const after = await scene.revision();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t2", list: "inbox", model: "haiku" });
    await scene.write("saveList", { project, key: "inbox", name: "Inbox" });
    await scene.write("saveTask", { project, key: "t2", title: "Second" });
    await scene.write("deleteList", { project, key: "inbox", force: true });

    const scope = `project: "${project}", after: ${after}`;
    const lists = scene.subscribe(
      `subscription { listUpdated(${scope}) { key revision list { name override { model } } } }`,
    );
    expect([await lists.next(), await lists.next(), await lists.next()]).toEqual([
      { key: "inbox", revision: after + 1, list: { name: "inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 3, list: { name: "Inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 5, list: null },
    ]);
    const tasks = scene.subscribe(
      `subscription { taskUpdated(${scope}, task: "t2") { revision task { title override { model } } } }`,
    );
    expect([await tasks.next(), await tasks.next(), await tasks.next()]).toEqual([
      { revision: after + 2, task: { title: null, override: { model: "haiku" } } },
      { revision: after + 4, task: { title: "Second", override: { model: "haiku" } } },
      { revision: after + 5, task: null },
    ]);
  });

  it("start from now without `after`", async () => {
    const project = await scene.project();
    const start = await scene.revision();
    const first = scene
      .subscribe(`subscription { taskUpdated(project: "${project}", list: "inbox") { revision } }`)
      .next();
    let event;
    void first.then((it) => (event = it));
    await expect
      .poll(async () => {
        await scene.write("saveTask", { project, key: "t1", title: `Try ${await scene.revision()}` });
        return event?.revision;
      })
      .toBeGreaterThan(start);
  });
});
