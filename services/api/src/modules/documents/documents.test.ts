import { readFileSync } from "node:fs";
import { validateValues } from "@reins/settings/validate";
import { describe, expect, it, onTestFinished } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const SETTINGS = objectOf({ depth: { type: "integer", maximum: 5 }, width: { type: "integer" } });
const only = (project, entry) => ({ format: 1, projects: { [project]: entry } });
// With `overwrite` the document stands as it is. three-way.test.ts has the merge.
const apply = (document, more, caller = scene) =>
  caller.write("applyConfig", { document, overwrite: true, ...more }, "changeCount");
const refusal = (document, more, caller = scene) =>
  caller.refusal("applyConfig", { document, overwrite: true, ...more });

describe("an export", () => {
  it("holds all that is set and nothing else, in a form that fits the published schema", async () => {
    const project = await scene.project();
    const { key: blueprint, version } = await scene.register({ settingsSchema: SETTINGS });
    await scene.write("saveProfile", {
      project,
      blueprint,
      blueprintVersion: version,
      translations: [
        { locale: "fr", name: "Aide" },
        { locale: "de", name: "Hilfe" },
      ],
      values: { set: { width: 2, depth: 1 } },
      locks: ["/values/depth"],
    });
    await scene.write("setAgentEnabled", { project, blueprint, enabled: false });
    await scene.write("setTaskOverride", {
      project,
      task: "t1",
      agent: { blueprint, profile: "default" },
      instructions: "Go.\n",
      keepInherited: true,
    });
    await scene.write("replaceModel", { from: "old", to: "opus" });

    const document = await scene.exported({ project });
    const profile = {
      isDefault: true,
      translations: { de: { name: "Hilfe" }, fr: { name: "Aide" } },
      blueprintVersion: version,
      values: { depth: 1, width: 2 },
      locks: ["/values/depth"],
    };
    const override = { agent: { blueprint, profile: "default" }, instructions: "Go.\n", keepInherited: true };
    expect(JSON.stringify(document)).toBe(
      JSON.stringify(
        only(project, {
          name: project,
          enabled: { [blueprint]: false },
          profiles: { [blueprint]: { default: profile } },
          lists: { inbox: { name: "inbox" } },
          tasks: { t1: { list: "inbox", override } },
        }),
      ),
    );
    const whole = await scene.exported();
    expect(whole.global).toEqual({ modelReplacements: { old: "opus" } });
    expect(await apply(whole, { prune: true })).toMatchObject({ changeCount: 0 });

    const schema = await (await fetch(`${scene.reins.url}/config.schema.json`)).json();
    expect(schema).toEqual(
      JSON.parse(
        readFileSync(new URL("../../../../../packages/schema/config.schema.json", import.meta.url), "utf8"),
      ),
    );
    expect(validateValues(schema, whole)).toEqual([]);
    expect(validateValues(schema, only(project, { overide: {} }))).toHaveLength(1);
  });

  it("can leave the tasks out, which even pruning then leaves alone", async () => {
    const project = await scene.project();
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const document = await scene.exported({ project, withoutTasks: true });
    expect(document).toEqual({
      ...only(project, { name: project, lists: { inbox: { name: "inbox" } } }),
      omits: ["tasks"],
    });
    expect(await apply(document, { prune: true })).toMatchObject({ changeCount: 0 });
  });

  it("carries keys that mean something to JavaScript, and a choice whose profile is gone", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register();
    await scene.write("saveProfile", { project, blueprint, key: "gone" });
    await scene.write("setTaskOverride", {
      project,
      task: "__proto__",
      agent: { blueprint, profile: "gone" },
    });
    await scene.write("saveList", { project, key: "constructor" });
    await scene.write("deleteProfile", { project, blueprint, key: "gone", force: true });
    const document = await scene.exported({ project });
    await scene.write("deleteProject", { key: project, force: true });
    expect((await apply(document)).warnings).toMatchObject([{ code: "PROFILE_MISSING" }]);
    expect(JSON.stringify(await scene.exported({ project }))).toBe(JSON.stringify(document));
    expect(await scene.config({ project, task: "__proto__" }, "agent { blueprintKey }")).toEqual({
      agent: { blueprintKey: blueprint },
    });
  });
});

describe("applying a document", () => {
  it("replaces the layers that it has, and removes the others only with prune", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const { key: blueprint } = await scene.register();
    await scene.write("setProjectOverride", { project, model: "opus", instructions: "Old." });
    await scene.write("setTaskOverride", { project, task: "t1", model: "haiku" });
    await scene.write("setAgentEnabled", { project, blueprint, enabled: false });
    for (const scope of [project, other, null])
      await scene.write("saveProfile", { project: scope, blueprint });

    const document = only(project, { override: { model: " sonnet " }, lists: { later: null } });
    expect(await apply(document, { dryRun: true })).toMatchObject({ changeCount: 2, revision: null });
    expect(await apply(document)).toMatchObject({ changeCount: 2 });
    expect(await scene.config({ project }, "model instructions")).toEqual({
      model: "sonnet",
      instructions: null,
    });
    expect(await apply(document, { prune: true })).toMatchObject({ changeCount: 3 });
    expect(await scene.exported({ project })).toEqual(
      only(project, {
        name: project,
        override: { model: "sonnet" },
        lists: { inbox: { name: "inbox" }, later: { name: "later" } },
        tasks: { t1: { list: "inbox" } },
      }),
    );
  });

  it("makes one profile the default, as saving does", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register();
    const profiles = (entries) => only(project, { profiles: { [blueprint]: entries } });
    const chosen = async () =>
      (await scene.config({ project, blueprint }, "agent { profileKey }")).agent.profileKey;
    await apply(profiles({ default: {} }));
    expect(await chosen()).toBe("default");
    await apply(profiles({ fast: { isDefault: true } }));
    await apply(profiles({ default: {} }));
    expect(await chosen()).toBe("fast");
    expect((await refusal(profiles({ a: { isDefault: true }, b: { isDefault: true } }))).path).toMatch(
      /\/b\/isDefault$/,
    );
  });

  it("refuses with CONFLICT only where what it changes has changed since", async () => {
    const project = await scene.project();
    const { revision: expectedRevision } = await scene.write("setListOverride", {
      project,
      list: "inbox",
      model: "opus",
    });
    const document = await scene.exported({ project });
    await scene.write("setProjectOverride", { project, model: "haiku" });
    await apply(only(project, { lists: { later: {} } }), { expectedRevision });
    expect(await refusal(document, { expectedRevision, prune: true })).toMatchObject({ code: "CONFLICT" });
    await scene.write("setListOverride", { project, list: "inbox", model: null });
    expect(await refusal(document, { expectedRevision })).toMatchObject({
      code: "CONFLICT",
      path: `/document/projects/${project}/lists/inbox/override`,
    });
    expect(await refusal(document, { expectedRevision: 2 ** 40 })).toMatchObject({
      code: "UNKNOWN_REVISION",
    });
  });

  it("is all or nothing, and points to each mistake", async () => {
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    const inList = (override) => ({ lists: { l: { override } } });
    const mistakes = [
      [{ overide: {} }, "BAD_USER_INPUT", "/overide"],
      [{ override: { model: 4 } }, "BAD_USER_INPUT", "/override/model"],
      [{ override: { values: {} } }, "BAD_USER_INPUT", "/override/values"],
      [{ override: { agent: {} } }, "BAD_USER_INPUT", "/override/agent/blueprint"],
      [{ override: { locks: ["/model"] } }, "BAD_USER_INPUT", "/override/locks/0"],
      [{ lists: [] }, "BAD_USER_INPUT", "/lists"],
      [{ lists: { " ": {} } }, "BAD_USER_INPUT", "/lists/ /key"],
      [{ lists: { l: { defaultCommitType: "wip" } } }, "BAD_USER_INPUT", "/lists/l/defaultCommitType"],
      [{ name: "x".repeat(5000) }, "LIMIT_EXCEEDED", "/name"],
      [{ tasks: { t: { list: "nowhere" } } }, "NOT_FOUND", "/tasks/t/list"],
      [{ enabled: { nobody: true } }, "NOT_FOUND", "/enabled/nobody"],
      [{ profiles: { nobody: { a: {} } } }, "NOT_FOUND", "/profiles/nobody/a"],
      [
        { profiles: { [blueprint]: { a: { blueprintVersion: "v0" } } } },
        "NOT_FOUND",
        `/profiles/${blueprint}/a/blueprintVersion`,
      ],
      [inList({ agent: { blueprint, profile: "typo" } }), "NOT_FOUND", "/lists/l/override/agent/profile"],
      [inList({ values: { nobody: { a: 1 } } }), "NOT_FOUND", "/lists/l/override/values/nobody"],
      [
        inList({ values: { [blueprint]: { depth: 9 } } }),
        "INVALID_VALUE",
        `/lists/l/override/values/${blueprint}/depth`,
      ],
      [
        inList({ values: { [blueprint]: { dept: 1 } } }),
        "INVALID_VALUE",
        `/lists/l/override/values/${blueprint}/dept`,
      ],
    ];
    for (const [entry, code, path] of mistakes) {
      expect(await refusal({ format: 1, projects: { fine: {}, faulty: entry } })).toMatchObject({
        code,
        path: `/document/projects/faulty${path}`,
      });
    }
    expect((await refusal({ format: 2 })).message).toContain("Upgrade the server");
    expect(await refusal({})).toMatchObject({ path: "/document/format" });
    expect(await refusal({ format: 1, global: { modelReplacements: { a: "b", b: "a" } } })).toMatchObject({
      path: "/document/global/modelReplacements",
    });
  });

  it("isn't held up by a stale value that it leaves alone, or by a running task", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    await scene.write("setTaskOverride", { project, task: "t1", values: [{ blueprint, set: { width: 1 } }] });
    await scene.register({ key: blueprint, settingsSchema: objectOf({ depth: { type: "integer" } }) });
    await scene.write("startRun", { project, task: "t1" });
    await apply(
      only(project, { tasks: { t1: { override: { values: { [blueprint]: { width: 1, depth: 2 } } } } } }),
    );
    expect(await scene.config({ project, task: "t1", blueprint }, "values")).toEqual({
      values: { depth: 2 },
    });
  });

  it("won't prune a profile that an override goes on choosing", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register();
    await scene.write("saveProfile", { project, blueprint, key: "fast" });
    const override = { agent: { blueprint, profile: "fast" } };
    await scene.write("setProjectOverride", { project, ...override });
    expect(await refusal(only(project, { override }), { prune: true })).toMatchObject({ code: "IN_USE" });
  });

  it("obeys locks", async () => {
    const project = await scene.project();
    await apply(only(project, { override: { model: "opus", locks: ["/model"] } }));
    expect(
      await refusal(only(project, { lists: { inbox: { override: { model: "haiku" } } } })),
    ).toMatchObject({ code: "LOCKED", path: `/document/projects/${project}/lists/inbox/override/model` });
    expect(
      await refusal(only(project, {}), { prune: true }, await scene.as({ role: "EDITOR" })),
    ).toMatchObject({ code: "LOCKED" });
  });
});

describe("a token", () => {
  it("limited to projects exports and applies only those, and can't tell whether others exist", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const limited = await scene.as({ role: "EDITOR", projects: [project] });
    const document = await limited.exported();
    expect(Object.keys(document.projects)).toEqual([project]);
    expect(await apply(document, { prune: true }, limited)).toMatchObject({ changeCount: 0 });
    expect(await apply(only(project, { override: { model: "opus" } }), {}, limited)).toMatchObject({
      changeCount: 1,
    });

    const elsewhere = await refusal(only(other, {}), {}, limited);
    expect([elsewhere.code, elsewhere]).toEqual([
      "FORBIDDEN",
      { ...(await refusal(only("nowhere", {}), {}, limited)), path: `/document/projects/${other}` },
    ]);
    expect(await refusal({ format: 1, global: { override: { model: "opus" } } }, {}, limited)).toMatchObject({
      code: "FORBIDDEN",
    });
    await expect(limited.exported({ project: other })).rejects.toThrow();
  });

  it("that hides prompts neither reads, guesses nor wipes global instructions", async () => {
    const { key: blueprint } = await scene.register();
    await scene.setGlobal({ instructions: "Classified." });
    await scene.write("saveProfile", { blueprint, instructions: "Classified too." });
    onTestFinished(() => scene.write("deleteProfile", { blueprint, key: "default" }));
    const editor = await scene.as({ role: "EDITOR", hidePrompts: true });
    const document = await editor.exported();
    expect(JSON.stringify(document)).not.toContain("Classified");
    for (const caller of [editor, scene])
      expect(await apply(document, { prune: true }, caller)).toMatchObject({ changeCount: 0 });

    await apply({ format: 1, global: { override: { model: "opus" } } }, {}, editor);
    expect(await scene.config({}, "model instructions")).toEqual({
      model: "opus",
      instructions: "Classified.",
    });
    expect(
      await refusal(
        { format: 1, global: { override: { model: "opus", instructions: "Classified." } } },
        {},
        editor,
      ),
    ).toMatchObject({ code: "FORBIDDEN" });
    expect(await refusal({ format: 1, global: {} }, { prune: true }, editor)).toMatchObject({
      code: "FORBIDDEN",
    });
  });
});
