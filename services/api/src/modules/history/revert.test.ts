import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const SETTINGS = objectOf({
  depth: { type: "integer" },
  width: { type: "integer" },
  key: { type: "string", writeOnly: true },
});
const CHANGES =
  "changeCount changes { kind action projectKey listKey taskKey differences { path before after } }";

const written = async (name, input) => (await scene.write(name, input)).revision;
const revert = (revision, more, fields) => scene.write("revert", { revision, ...more }, fields);
const refusal = (revision, more, caller = scene) => caller.refusal("revert", { revision, ...more });
const narrow = (key) =>
  scene.register({
    key,
    settingsSchema: objectOf({ ...SETTINGS.properties, depth: { type: "integer", maximum: 5 } }),
  });

describe("revert", () => {
  it("puts back the fields that a commit changed, and keeps later changes to others", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    const save = (input) => written("saveProfile", { project, blueprint, ...input });
    await save({ model: "opus", values: { set: { depth: 1 } } });
    const revision = await save({ model: "haiku", values: { set: { depth: 2 } } });
    await save({ instructions: "Later.", values: { set: { width: 3 } } });

    const undone = await revert(revision);
    expect(await scene.config({ project, blueprint }, "model instructions values")).toEqual({
      model: "opus",
      instructions: "Later.",
      values: { depth: 1, width: 3 },
    });
    const { commit } = await scene.query(`{ commit(revision: ${undone.revision}) { note } }`);
    expect(commit.note).toBe(`Revert of revision ${revision}`);
    expect(await revert(revision, {}, "changeCount")).toMatchObject({
      changeCount: 0,
      revision: undone.revision,
    });

    await revert(undone.revision);
    expect(await scene.config({ project, blueprint })).toEqual({ model: "haiku" });
  });

  it("brings back a task that a run has stored again, but not over one that a person has", async () => {
    const project = await scene.project();
    await scene.write("saveList", { project, key: "other" });
    /** Stores a task for an override, takes that back, runs the task, and gives the revision that took it back. */
    async function runAfterUndoing(task) {
      const undone = await revert(
        await written("setTaskOverride", { project, task, list: "inbox", model: "opus" }),
      );
      await scene.write("startRun", { project, task });
      return undone.revision;
    }

    await revert(await runAfterUndoing("run"));
    expect(
      await scene.query(
        `{ project(key: "${project}") { task(key: "run") { running list { key } override { model } } } }`,
      ),
    ).toEqual({ project: { task: { running: true, list: { key: "inbox" }, override: { model: "opus" } } } });

    const revision = await runAfterUndoing("moved");
    await scene.write("saveTask", { project, key: "moved", list: "other" });
    expect((await scene.attempt("revert", { revision })).errors).toContainEqual(
      expect.objectContaining({ code: "CONFLICT", path: "/list" }),
    );
  });

  it("names each field that has changed again, and overrules them with force", async () => {
    const project = await scene.project();
    const set = (input) => written("setListOverride", { project, list: "inbox", ...input });
    const revision = await set({
      model: "opus",
      instructions: "One.",
      agent: { blueprint: (await scene.register()).key },
    });
    await set({ model: "haiku", instructions: "Two." });

    const { errors } = await scene.attempt("revert", { revision });
    expect(errors.map(({ code, path }) => [code, path])).toEqual([
      ["CONFLICT", "/model"],
      ["CONFLICT", "/instructions"],
    ]);
    expect(errors[0].message).toContain(`list "inbox" in project "${project}"`);
    expect(await scene.revision()).toBe(revision + 1);
    expect(await revert(revision, { force: true }, CHANGES)).toMatchObject({
      changes: [{ kind: "OVERRIDE", action: "DELETED" }],
    });
  });

  it("lists its changes and impact on a dry run, just as the real one does", async () => {
    const project = await scene.project();
    const revision = await written("setTaskOverride", { project, task: "t1", model: "opus" });
    const fields = `${CHANGES} impact { changedTasks }`;
    const rehearsed = await revert(revision, { dryRun: true }, fields);
    expect(rehearsed).toMatchObject({
      revision: null,
      impact: { changedTasks: 1 },
      changes: [
        {
          projectKey: project,
          listKey: "inbox",
          taskKey: "t1",
          differences: [{ path: "/model", before: "opus", after: null }],
        },
      ],
    });
    expect(await revert(revision, {}, fields)).toEqual({ ...rehearsed, revision: revision + 1 });
  });

  it("brings back a deleted project with all it held, for the tokens that it had", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    await scene.write("saveProfile", { project, blueprint, values: { set: { key: "hunter2" } } });
    await scene.write("setAgentEnabled", { project, blueprint, enabled: true });
    await scene.write("setTaskOverride", {
      project,
      task: "t1",
      model: "haiku",
      values: [{ blueprint, set: { depth: 2 } }],
    });
    await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint } });
    await scene.write("setProjectOverride", { project, model: "opus", locks: ["/model"] });
    await scene.write("startRun", { project, task: "t1" });
    const runner = await scene.as({ role: "RUNNER", projects: [project] });
    const read = () => runner.config({ project, task: "t1" }, "hash valuesWithSecrets");
    const before = await read();

    const deletion = await written("deleteProject", { key: project, force: true });
    const { changeCount, warnings } = await revert(deletion, {}, "changeCount");
    expect([changeCount, warnings.map((it) => it.code)]).toEqual([8, ["RUNS_STAY_ENDED"]]);
    expect(await read()).toEqual({ hash: before.hash, valuesWithSecrets: { depth: 2, key: "hunter2" } });
  });

  it("brings back a deleted blueprint with its profiles", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({
      path: "sent.md",
      prompt: "Help.",
      settingsSchema: SETTINGS,
    });
    await scene.write("saveProfile", { project, blueprint, model: "opus", values: { set: { depth: 1 } } });
    await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint } });
    const before = await scene.config({ project, task: "t1" }, "hash");
    await revert(await written("deleteBlueprint", { key: blueprint, force: true }));
    expect(await scene.config({ project, task: "t1" }, "hash")).toEqual(before);
  });

  it("refuses when the key is taken, or the owner is gone", async () => {
    const project = await scene.project();
    const task = await written("deleteTask", { project, key: "t1" });
    const list = await written("deleteList", { project, key: "inbox" });
    expect(await refusal(task, { force: true })).toMatchObject({ code: "NOT_FOUND", path: "/list" });
    const deletion = await written("deleteProject", { key: project });
    expect((await refusal(list)).message).toContain("Its project is gone");
    await scene.write("saveProject", { key: project });
    expect(await refusal(deletion, { force: true })).toMatchObject({ code: "KEY_TAKEN" });
  });

  it("deletes what a commit created only while that holds nothing", async () => {
    const created = await written("saveProject", { key: "fresh" });
    const list = await written("saveList", { project: "fresh", key: "inbox" });
    const task = await written("saveTask", { project: "fresh", key: "t1", list: "inbox" });
    const override = await written("setTaskOverride", { project: "fresh", task: "t1", model: "opus" });
    for (const revision of [created, list, task])
      expect(await refusal(revision, { force: true })).toMatchObject({ code: "IN_USE" });
    for (const revision of [override, task, list, created]) await revert(revision);
    expect(await scene.query(`{ project(key: "fresh") { key } }`)).toEqual({ project: null });
  });

  it("takes a running task's override back, and leaves the task", async () => {
    const project = await scene.project();
    const revision = await written("setTaskOverride", { project, task: "t2", model: "opus" });
    await scene.write("startRun", { project, task: "t2" });
    expect((await revert(revision, {}, CHANGES)).changes).toMatchObject([{ kind: "OVERRIDE" }]);
    await scene.write("startRun", { project, task: "t1" });
    expect(await refusal(revision - 1)).toMatchObject({ code: "TASK_RUNNING" });
  });

  it("keeps to one default profile, and to profiles that exist", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register();
    await scene.write("saveProfile", { project, blueprint });
    const deletion = await written("deleteProfile", { project, blueprint, key: "default" });
    const fast = await written("saveProfile", { project, blueprint, key: "fast", isDefault: true });
    await scene.write("setProjectOverride", { project, agent: { blueprint, profile: "fast" } });
    expect(await refusal(fast)).toMatchObject({ code: "IN_USE" });
    expect(await refusal(deletion)).toMatchObject({ code: "CONFLICT", path: "/isDefault" });
    await revert(deletion, { force: true });

    const cleared = await written("setProjectOverride", { project, agent: null });
    expect(await scene.config({ project, blueprint }, "agent { profileKey }")).toEqual({
      agent: { profileKey: "default" },
    });
    await scene.write("deleteProfile", { project, blueprint, key: "fast" });
    expect(await refusal(cleared, { force: true })).toMatchObject({
      code: "NOT_FOUND",
      path: "/agent/profile",
    });
  });

  it("refuses runs, tokens, versions and revisions that there never were", async () => {
    const project = await scene.project();
    const { run, revision } = await scene.write("startRun", { project, task: "new" }, "run { id }");
    await scene.write("finishRun", { id: run.id, outcome: "FAILED" });
    const editor = await scene.as({ role: "EDITOR" });
    await scene.register();
    for (const later of [0, 1, 2, 3])
      expect(await refusal(revision + later)).toMatchObject({ code: "NOT_REVERTIBLE" });
    expect(await refusal(revision + 2, {}, editor)).toMatchObject({ code: "NOT_FOUND" });
    expect(await refusal(revision + 4)).toMatchObject({ code: "UNKNOWN_REVISION" });
  });
});

describe("a revert obeys", () => {
  it("today's schema, and takes a deletion's misfits only with force", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    const set = (depth) =>
      written("setListOverride", { project, list: "inbox", values: [{ blueprint, set: { depth } }] });
    await set(9);
    const lowered = await set(1);
    await scene.write("saveProfile", { project, blueprint, values: { set: { depth: 8 } } });
    await narrow(blueprint);
    expect(await refusal(lowered, { force: true })).toMatchObject({
      code: "INVALID_VALUE",
      path: `/values/${blueprint}/depth`,
    });

    const deletion = await written("deleteProject", { key: project, force: true });
    expect((await refusal(deletion)).message).toContain("Pass force");
    expect((await revert(deletion, { force: true })).warnings).toMatchObject([{ code: "INVALID_VALUE" }]);
    expect(await scene.config({ project, blueprint }, "values")).toEqual({ values: { depth: 8 } });
  });

  it("a field's having become secret", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({
      settingsSchema: objectOf({ key: { type: "string" } }),
    });
    await scene.write("saveProfile", { project, blueprint, values: { set: { key: "hunter2" } } });
    const deletion = await written("deleteProfile", { project, blueprint, key: "default" });
    await scene.register({ key: blueprint, settingsSchema: SETTINGS });
    for (const dryRun of [true, false])
      expect(JSON.stringify(await revert(deletion, { dryRun }, CHANGES))).not.toContain("hunter2");
    expect(await scene.config({ project, blueprint }, "values valuesWithSecrets")).toEqual({
      values: { key: { $secret: expect.any(String) } },
      valuesWithSecrets: { key: "hunter2" },
    });
  });

  it("locks", async () => {
    const project = await scene.project();
    await scene.write("setListOverride", { project, list: "inbox", model: "haiku" });
    const changed = await written("setListOverride", { project, list: "inbox", model: "sonnet" });
    const locked = await written("setProjectOverride", { project, model: "opus", locks: ["/model"] });
    expect(await refusal(changed, { force: true })).toMatchObject({ code: "LOCKED" });
    expect(await refusal(locked, {}, await scene.as({ role: "EDITOR" }))).toMatchObject({ code: "LOCKED" });
    await revert(locked);
    await revert(changed);
  });

  it("the token's role, projects and hidden prompts", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const [own, foreign] = [
      await written("setProjectOverride", { project, model: "opus" }),
      await written("setProjectOverride", { project: other, model: "opus" }),
    ];
    const global = (await scene.setGlobal({ instructions: "Be brief." })).revision;
    const limited = await scene.as({ role: "EDITOR", projects: [project] });

    expect(await refusal(own, {}, await scene.as({ role: "VIEWER" }))).toMatchObject({ code: "FORBIDDEN" });
    expect(await refusal(global, {}, limited)).toMatchObject({ code: "FORBIDDEN" });
    expect(await refusal(global, {}, await scene.as({ role: "EDITOR", hidePrompts: true }))).toMatchObject({
      code: "FORBIDDEN",
    });
    expect(await refusal(foreign, {}, limited)).toMatchObject({
      code: "NOT_FOUND",
      message: expect.not.stringContaining(other),
    });
    await limited.write("revert", { revision: own });
    expect(
      await refusal(await written("deleteProject", { key: project, force: true }), {}, limited),
    ).toMatchObject({ code: "FORBIDDEN" });
  });
});
