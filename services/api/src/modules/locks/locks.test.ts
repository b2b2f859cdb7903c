import { beforeAll, describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });
let editor;
beforeAll(async () => {
  editor = await scene.as({ role: "EDITOR" });
});

const [number, text] = [{ type: "number" }, { type: "string" }];
const SETTINGS = objectOf({
  depth: number,
  width: number,
  tags: { type: "array", items: text },
  store: {
    oneOf: [
      objectOf({ kind: { const: "disk" }, folder: text, size: number }),
      objectOf({ kind: { const: "memory" }, size: number }),
      { type: "null" },
    ],
  },
});
const locked = (path, message = "") => ({ code: "LOCKED", path, message: expect.stringContaining(message) });

/** A project whose list chooses an agent of its own. */
async function setUp(definition = {}) {
  const project = await scene.project();
  const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS, ...definition });
  await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint } });
  return { project, blueprint, list: { project, list: "inbox" }, task: { project, task: "t1" } };
}

async function candidates(request, path) {
  const { origins } = await scene.config(
    request,
    "origins { path candidates { layer { kind } used locked } }",
  );
  return origins
    .find((it) => it.path === path)
    .candidates.map(({ layer, used, locked }) => [layer.kind, used, locked]);
}

describe("a lock", () => {
  it("beats every nearer layer, whose values stay, and are back once it is lifted", async () => {
    const { project, list, task } = await setUp({ model: "opus" });
    await scene.write("setTaskOverride", { ...task, model: "haiku" });
    await scene.write("setListOverride", { ...list, model: "opus", locks: ["/model"] });
    const { override } = await scene.write(
      "setProjectOverride",
      { project, model: "sonnet", locks: ["/model", "/model"] },
      "override { locks }",
    );
    expect(override.locks).toEqual(["/model"]);
    expect(await scene.config(task)).toEqual({ model: "sonnet" });
    expect(await candidates(task, "/model")).toEqual([
      ["TASK", false, false],
      ["LIST", false, false],
      ["BLUEPRINT", false, false],
      ["PROJECT", true, true],
    ]);

    await scene.write("setProjectOverride", { project, locks: null });
    await scene.write("setListOverride", { ...list, locks: [] });
    expect(await scene.config(task)).toEqual({ model: "haiku" });
  });

  it("refuses a nearer write, also an ADMIN's, and names the layer that locks it", async () => {
    const { project, blueprint, list, task } = await setUp();
    await scene.write("setTaskOverride", { ...task, model: "haiku" });
    await scene.write("saveProfile", { blueprint, model: "opus", locks: ["/model"] });
    const byProfile = locked("/model", `locked by the global profile "default" of "${blueprint}"`);
    expect(await scene.refusal("saveProfile", { project, blueprint, model: "sonnet" })).toEqual(byProfile);
    expect(await scene.refusal("setListOverride", { ...list, model: "sonnet" })).toEqual(byProfile);
    expect(await scene.refusal("setTaskOverride", { ...task, model: "sonnet", dryRun: true })).toEqual(
      byProfile,
    );

    await scene.write("setProjectOverride", { project, model: "sonnet" });
    await scene.write("setTaskOverride", { ...task, model: "haiku", instructions: "Still editable." });
    await scene.write("setTaskOverride", { ...task, model: null });

    await scene.setGlobal({ model: "sonnet", locks: ["/model"] });
    expect(await scene.refusal("setTaskOverride", { ...task, model: "opus" })).toEqual(
      locked("/model", "locked by the global override"),
    );
  });

  it("counts in the list and with the agent that the same write chooses", async () => {
    const { project, list } = await setUp();
    const { key: strict } = await scene.register();
    await scene.write("saveProfile", { blueprint: strict, model: "opus", locks: ["/model"] });
    expect(
      await scene.refusal("setListOverride", { ...list, agent: { blueprint: strict }, model: "haiku" }),
    ).toEqual(locked("/model", strict));

    await scene.write("setListOverride", { ...list, model: "opus", locks: ["/model"] });
    expect(await scene.refusal("setTaskOverride", { ...list, task: "new", model: "haiku" })).toEqual(
      locked("/model", 'list "inbox"'),
    );
    await scene.write("setTaskOverride", { project, task: "t1", list: null, model: "haiku" });
  });

  it("on the agent binds stored choices and their profiles, but not a request", async () => {
    const { project, blueprint, list, task } = await setUp();
    const { key: other } = await scene.register();
    for (const key of [blueprint, other]) await scene.write("saveProfile", { blueprint: key, key: "fast" });
    await scene.write("setListOverride", { ...list, agent: { blueprint: other, profile: "fast" } });
    await scene.write("setProjectOverride", { project, agent: { blueprint }, locks: ["/agent"] });

    const agentOf = async (request) =>
      (await scene.config(request, "agent { blueprintKey profileKey }")).agent;
    expect(await agentOf(task)).toEqual({ blueprintKey: blueprint, profileKey: null });
    expect(await agentOf({ ...task, blueprint: other })).toEqual({ blueprintKey: other, profileKey: null });
    expect(
      await scene.refusal("setTaskOverride", { ...task, agent: { blueprint, profile: "fast" } }),
    ).toEqual(locked("/agent", project));
  });

  it("on instructions lets nearer ones be added after them, and not replace them", async () => {
    const { project, list, task } = await setUp();
    await scene.write("setProjectOverride", {
      project,
      instructions: "No secrets.",
      locks: ["/instructions"],
    });
    await editor.write("setListOverride", { ...list, instructions: "Be brief." });
    expect(await scene.config(task, "instructions")).toEqual({ instructions: "No secrets.\n\nBe brief." });
    await editor.write("setTaskOverride", { ...task, instructions: "Be long." });
    expect(await scene.config(task, "instructions")).toEqual({ instructions: "No secrets.\n\nBe long." });
  });

  it("on a setting holds that one, and leaves the others free", async () => {
    const { blueprint, list, task } = await setUp();
    const set = (values) => ({ values: [{ blueprint, set: values }] });
    await scene.write("setTaskOverride", { ...task, ...set({ depth: 9, width: 9 }) });
    await scene.write("setListOverride", {
      ...list,
      ...set({ depth: 1 }),
      locks: [`/values/${blueprint}/depth`],
    });

    expect(await scene.config(task, "values")).toEqual({ values: { depth: 1, width: 9 } });
    expect(await candidates(task, "/values/depth")).toEqual([
      ["TASK", false, false],
      ["LIST", true, true],
    ]);
    expect(await scene.refusal("setTaskOverride", { ...task, ...set({ depth: 2 }) })).toEqual(
      locked(`/values/${blueprint}/depth`),
    );
    await scene.write("setTaskOverride", { ...task, ...set({ width: 2 }) });
    await scene.write("setTaskOverride", { ...task, values: [{ blueprint, unset: ["/depth"] }] });
  });

  it("inside a group can't be undone by replacing the group", async () => {
    const { blueprint, list, task } = await setUp();
    const set = (store) => ({ values: [{ blueprint, set: { store } }] });
    await scene.write("setListOverride", { ...list, ...set({ kind: "memory" }) });
    await scene.write("saveProfile", {
      blueprint,
      values: { set: { store: { kind: "disk", folder: "/safe" } } },
      locks: ["/values/store/folder"],
    });
    for (const store of [null, { kind: "memory" }]) {
      expect(await scene.refusal("setTaskOverride", { ...task, ...set(store) })).toEqual(
        locked(`/values/${blueprint}/store`),
      );
    }
    await scene.write("setTaskOverride", { ...task, ...set({ size: 5 }) });
    expect(await scene.config(task, "values")).toEqual({
      values: { store: { kind: "disk", folder: "/safe", size: 5 } },
    });
  });

  it("follows a setting that is renamed, or becomes secret", async () => {
    const { blueprint, task } = await setUp();
    await scene.write("saveProfile", { blueprint, values: { set: { depth: 1 } }, locks: ["/values/depth"] });
    const settingsSchema = objectOf({ levels: { ...number, "x-renamed-from": "depth", writeOnly: true } });
    await (await scene.as({ role: "RUNNER" })).register({ key: blueprint, settingsSchema });

    expect(await scene.config(task, "valuesWithSecrets")).toEqual({ valuesWithSecrets: { levels: 1 } });
    expect(
      await scene.refusal("setTaskOverride", { ...task, values: [{ blueprint, set: { levels: 2 } }] }),
    ).toEqual(locked(`/values/${blueprint}/levels`));
  });

  it.each(["/model", "model", "/agent", "/enabled", "/values", "/values/width", "/values/tags/0"])(
    "can't be put on %s of a profile that doesn't set it whole",
    async (path) => {
      const { blueprint } = await setUp();
      const input = { blueprint, values: { set: { tags: ["a"] } }, locks: ["/values/tags", path] };
      expect(await scene.refusal("saveProfile", input)).toMatchObject({
        code: "BAD_USER_INPUT",
        path: "/locks/1",
      });
    },
  );

  it("goes with its value, and with its blueprint", async () => {
    const { blueprint, list } = await setUp({ path: "pushed.md" });
    await scene.write("setListOverride", {
      ...list,
      model: "opus",
      instructions: "Hi.",
      locks: ["/agent", "/model"],
    });
    expect(
      await scene.write("setListOverride", { ...list, model: null }, "override { locks }"),
    ).toMatchObject({
      override: { locks: ["/agent"] },
      warnings: [{ code: "LOCK_REMOVED", path: "/model" }],
    });
    await scene.write("deleteBlueprint", { key: blueprint, force: true });
    expect((await scene.write("setListOverride", list, "override { locks }")).override).toEqual({
      locks: [],
    });
  });
});

describe("an EDITOR", () => {
  it("can't add or lift a lock, nor change or clear what it holds", async () => {
    const { list } = await setUp();
    const refusal = (input) => editor.refusal("setListOverride", { ...list, ...input });
    expect(await refusal({ locks: ["/agent"] })).toMatchObject({ code: "FORBIDDEN", path: "/locks" });

    const locks = ["/instructions", "/model"];
    await scene.write("setListOverride", { ...list, model: "opus", instructions: "Hi.", locks });
    expect(await refusal({ locks: [] })).toMatchObject({ code: "FORBIDDEN", path: "/locks" });
    for (const model of ["haiku", null])
      expect(await refusal({ model })).toEqual(locked("/model", "only an ADMIN"));
    expect(await refusal({ keepInherited: true })).toEqual(locked("/instructions"));
    await editor.write("setListOverride", { ...list, agent: null, model: "opus", locks: locks.toReversed() });
  });

  it("can't delete the list or the profile that holds a lock, or the profile that a lock chooses", async () => {
    const { project, blueprint, list } = await setUp();
    await scene.write("saveProfile", { project, blueprint, model: "opus", locks: ["/model"] });
    await scene.write("saveProfile", { project, blueprint, key: "safe" });
    await scene.write("setListOverride", {
      ...list,
      agent: { blueprint, profile: "safe" },
      locks: ["/agent"],
    });

    const deletion = { project, blueprint, force: true };
    expect(await editor.refusal("deleteProfile", { ...deletion, key: "default" })).toEqual(locked("/model"));
    expect(await editor.refusal("deleteProfile", { ...deletion, key: "safe" })).toEqual(
      locked("/agent", "inbox"),
    );
    expect(await editor.refusal("deleteList", { project, key: "inbox", force: true })).toEqual(
      locked("/agent"),
    );
    await scene.write("deleteList", { project, key: "inbox", force: true });
  });

  it("can't take a profile's lock out of force through the default, or a namesake", async () => {
    const { project, blueprint } = await setUp();
    await scene.write("saveProfile", { blueprint, model: "opus", locks: ["/model"] });
    await editor.write("saveProfile", { blueprint, key: "loose" });
    await editor.write("saveProfile", { project, blueprint, key: "ours", isDefault: true });

    for (const detour of [
      { key: "loose", isDefault: true },
      { key: "default", isDefault: false },
      { key: "loose", isDefault: true, project },
      { key: "ours" },
    ]) {
      expect(await editor.refusal("saveProfile", { blueprint, ...detour })).toEqual(
        locked("/model", 'the global profile "default"'),
      );
    }
    await scene.write("saveProfile", { blueprint, key: "loose", isDefault: true });
  });

  it("can't pin a version that lacks a locked setting", async () => {
    const { key, version } = await scene.register();
    const { project, blueprint } = await setUp({ key });
    await scene.write("saveProfile", { blueprint, values: { set: { depth: 1 } }, locks: ["/values/depth"] });
    expect(await editor.refusal("saveProfile", { project, blueprint, blueprintVersion: version })).toEqual(
      locked("/values/depth"),
    );
  });

  it("leaves switches and working directories to ADMIN where those are locked", async () => {
    const { project, blueprint } = await setUp();
    const inbox = { project, key: "inbox" };
    await editor.write("saveList", { ...inbox, workingDir: "/srv" });
    await scene.write("setProjectOverride", { project, locks: ["/workingDir"] });
    await editor.write("setAgentEnabled", { project, blueprint, enabled: false });
    await scene.setGlobal({ locks: ["/enabled"] });

    expect(await editor.refusal("setAgentEnabled", { project, blueprint, enabled: null })).toEqual(
      locked("/enabled", "the global override"),
    );
    for (const [name, input] of [
      ["saveList", { ...inbox, workingDir: "/" }],
      ["saveList", { project, key: "new", workingDir: "/" }],
      ["deleteList", { ...inbox, force: true }],
    ]) {
      expect(await editor.refusal(name, input)).toEqual(locked("/workingDir", project));
    }
    await editor.write("saveList", { ...inbox, name: "Renamed" });
    await scene.write("saveList", { ...inbox, workingDir: "/" });
    await scene.write("setAgentEnabled", { project, blueprint, enabled: true });
  });
});
