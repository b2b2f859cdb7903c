import { describe, expect, it } from "vitest";
import { sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene();
const OVERRIDE = "override { agent { blueprintKey profileKey } model instructions keepInherited revision }";

describe("an override", () => {
  it("keeps an omitted field, clears a null or blank one, and stores instructions as typed", async () => {
    const list = { project: await scene.project(), list: "inbox" };
    await scene.write("setListOverride", {
      ...list,
      agent: { blueprint: "judge" },
      model: " opus ",
      instructions: "  - one\n",
    });
    const kept = await scene.write("setListOverride", { ...list, keepInherited: true }, OVERRIDE);
    expect(kept.override).toEqual({
      agent: { blueprintKey: "judge", profileKey: null },
      model: "opus",
      instructions: "  - one\n",
      keepInherited: true,
      revision: kept.revision,
    });
    const cleared = await scene.write("setListOverride", { ...list, agent: null, model: " " }, OVERRIDE);
    expect(cleared.override).toMatchObject({ agent: null, model: null, instructions: "  - one\n" });
  });

  it("leaves no row once every field is cleared, at any scope", async () => {
    const project = await scene.project();
    const targets = {
      setGlobalOverride: {},
      setProjectOverride: { project, keepInherited: true },
      setListOverride: { project, list: "inbox", keepInherited: true },
      setTaskOverride: { project, task: "t1", keepInherited: true },
    };
    const rows = async () => (await scene.reins.sql("select id from reins.overrides")).length;
    const before = await rows();
    for (const [name, target] of Object.entries(targets)) {
      await scene.write(name, {
        ...target,
        agent: { blueprint: "judge" },
        model: "opus",
        instructions: "Hurry.",
      });
    }
    expect(await rows()).toBe(before + 4);
    for (const [name, target] of Object.entries(targets)) {
      const { override } = await scene.write(
        name,
        { ...target, agent: null, model: null, instructions: "" },
        OVERRIDE,
      );
      expect(override).toBeNull();
    }
    expect(await rows()).toBe(before);
  });

  it("stores a new task under its list, and returns it as the owner", async () => {
    const project = await scene.project();
    const input = { project, task: "new", list: "inbox", model: "opus" };
    const fields = "owner { ... on Task { key list { key } override { model updatedAt } } }";
    const { owner } = await scene.write("setTaskOverride", input, fields);
    expect(owner).toEqual({
      key: "new",
      list: { key: "inbox" },
      override: { model: "opus", updatedAt: expect.stringMatching(/^\d{4}-.*Z$/) },
    });
  });

  it("stores no task when the rest of the write is refused", async () => {
    const project = await scene.project();
    const error = await scene.refusal("setTaskOverride", {
      project,
      task: "new",
      agent: { blueprint: "judge", profile: "none" },
    });
    expect(error).toMatchObject({ code: "NOT_FOUND", path: "/agent/profile" });
    expect(await scene.query(`{ project(key: "${project}") { task(key: "new") { key } } }`)).toEqual({
      project: { task: null },
    });
  });

  it("makes no commit when it changes nothing", async () => {
    const input = { project: await scene.project(), model: "opus" };
    const first = await scene.write("setProjectOverride", input);
    expect((await scene.write("setProjectOverride", input)).revision).toBe(first.revision);
    expect(await scene.revision()).toBe(first.revision);
  });

  it("takes a model that isn't on offer, with a warning", async () => {
    const project = await scene.project();
    const { warnings } = await scene.write("setProjectOverride", { project, model: "opsu" });
    expect(warnings).toMatchObject([{ code: "UNKNOWN_MODEL", path: "/model" }]);
    expect(await scene.config({ project })).toEqual({ model: "opsu" });
  });
});

describe("expectedRevision", () => {
  it("lets exactly one of 20 concurrent saves win, and shows the others the winner", async () => {
    const task = { project: await scene.project(), task: "t1" };
    const { revision: expectedRevision } = await scene.write("setTaskOverride", { ...task, model: "opus" });
    const payloads = await times(20, (index) =>
      scene.attempt(
        "setTaskOverride",
        { ...task, instructions: `Try ${index}.`, expectedRevision },
        OVERRIDE,
      ),
    );
    const winners = payloads.filter((payload) => payload.errors.length === 0);
    expect(winners).toHaveLength(1);
    for (const loser of payloads.filter((payload) => payload !== winners[0])) {
      expect(loser).toMatchObject({
        errors: [{ code: "CONFLICT" }],
        revision: null,
        override: winners[0].override,
      });
    }
    expect(await scene.revision()).toBe(expectedRevision + 1);
  });

  it("guards every kind of record, with 0 for one that must be new", async () => {
    const project = await scene.project();
    const writes = [
      ["saveProject", "deleteProject", { key: `${project}-2` }],
      ["saveList", "deleteList", { project, key: "new" }],
      ["saveTask", "deleteTask", { project, key: "new" }],
      ["saveProfile", "deleteProfile", { project, blueprint: "judge", key: "new" }],
    ];
    for (const [save, remove, input] of writes) {
      expect(await scene.refusal(save, { ...input, expectedRevision: 1 })).toMatchObject({
        code: "CONFLICT",
      });
      const { revision } = await scene.write(save, { ...input, expectedRevision: 0 });
      expect(await scene.refusal(save, { ...input, expectedRevision: 0 })).toMatchObject({
        code: "CONFLICT",
      });
      expect(await scene.refusal(remove, { ...input, expectedRevision: revision - 1 })).toMatchObject({
        code: "CONFLICT",
      });
      expect(await scene.write(remove, { ...input, expectedRevision: revision }, "deleted")).toMatchObject({
        deleted: true,
      });
      expect(await scene.write(remove, input, "deleted")).toMatchObject({ deleted: false });
    }
  });
});

it("lets a revert and an apply change a running task's override, with a warning, and no direct write", async () => {
  const task = { project: await scene.project(), task: "t1" };
  const { revision } = await scene.write("setTaskOverride", { ...task, model: "opus" });
  const document = await scene.exported({ project: task.project });
  const { run } = await scene.write("startRun", task, "run { id }");
  expect(await scene.refusal("setTaskOverride", { ...task, model: null })).toMatchObject({
    code: "TASK_RUNNING",
  });

  const warnings = [{ code: "TASK_RUNNING", message: expect.stringContaining('The override of task "t1"') }];
  expect(await scene.write("revert", { revision })).toMatchObject({ warnings });
  expect(await scene.config(task)).toEqual({ model: null });
  expect(await scene.query(`{ run(id: "${run.id}") { config { model } } }`)).toEqual({
    run: { config: { model: "opus" } },
  });
  expect(await scene.write("applyConfig", { document, overwrite: true })).toMatchObject({ warnings });

  await scene.write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
  expect(await scene.write("revert", { revision })).toMatchObject({ warnings: [] });
});
