import { describe, expect, it } from "vitest";
import { objectOf, sharedScene, times } from "../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const COUNTS = "impact { changed shielded changedTasks shieldedTasks }";
const TARGETS =
  "impact { targets { projectKey listKey taskKey blueprintKey differences { path before after } } }";

const dryRun = (name, input, fields, who = scene) => who.write(name, { ...input, dryRun: true }, fields);
const differencesOf = ({ impact }) => impact.targets.map((target) => target.differences);

async function dump() {
  const [{ xml }] = await scene.reins.sql("select schema_to_xml('reins', true, false, '')::text as xml");
  // The server writes these by itself.
  return xml.replaceAll(/<(replicas|sealing_progress)>.*<\/\1>/gs, "");
}

describe("a dry run", () => {
  it("leaves every table as it was, and returns no record", async () => {
    const project = await scene.project();
    const settingsSchema = objectOf({ key: { type: "string", writeOnly: true } });
    const { key: blueprint } = await scene.register({ settingsSchema, path: "pushed.md" });
    await scene.write("saveProfile", { blueprint });
    await scene.write("startRun", { project, task: "t1" });
    const before = await dump();

    const values = { set: { key: "hush" } };
    for (const [name, input, fields, expected] of [
      ["saveProfile", { project, blueprint, values }, "profile { key }", { profile: null }],
      [
        "setTaskOverride",
        { project, task: "t2", model: "opus" },
        "override { model } owner { id }",
        { override: null, owner: null },
      ],
      ["saveTask", { project, key: "t1", list: null }, "task { key }", { task: null }],
      ["setAgentEnabled", { project, blueprint, enabled: false }, "project { key }", { project: null }],
      ["registerBlueprint", { key: "unheard-of", name: "New" }, "blueprint { key }", { blueprint: null }],
      ["deleteProfile", { blueprint, key: "nothing" }, "deleted", { deleted: false }],
      ["deleteList", { project, key: "inbox", force: true }, "deleted", { deleted: true }],
      ["deleteProject", { key: project, force: true }, "deleted", { deleted: true }],
      ["deleteBlueprint", { key: blueprint, force: true }, "deleted", { deleted: true }],
    ]) {
      expect(await dryRun(name, input, `${fields} ${TARGETS}`), name).toMatchObject({
        ...expected,
        revision: null,
      });
    }
    expect(await dump()).toBe(before);
  });

  it("is refused and warned as the write would be", async () => {
    const project = await scene.project();
    await scene.write("startRun", { project, task: "t1" });
    const input = { project, task: "t1", model: "opsu", dryRun: true };
    expect(await scene.attempt("setTaskOverride", input, COUNTS)).toMatchObject({
      errors: [{ code: "TASK_RUNNING" }],
      impact: null,
    });
    expect((await dryRun("setTaskOverride", { ...input, task: "t2" })).warnings).toMatchObject([
      { code: "UNKNOWN_MODEL" },
    ]);
    expect(await (await scene.as({ role: "VIEWER" })).refusal("setTaskOverride", input)).toMatchObject({
      code: "FORBIDDEN",
    });
  });

  it("knows that an old worker's version wouldn't become current", async () => {
    const project = await scene.project();
    const { key } = await scene.register({ prompt: "Old." });
    await scene.register({ key, prompt: "New." });
    const changedBy = async (more) => {
      const { impact } = await dryRun(
        "registerBlueprint",
        { key, name: "Helper", prompt: "Old.", ...more },
        TARGETS,
      );
      return impact.targets.filter((it) => it.projectKey === project).flatMap((it) => it.differences);
    };
    expect(await changedBy({})).toEqual([]);
    expect(await changedBy({ makeCurrent: true })).toEqual([
      { path: "/basePrompt", before: "New.", after: "Old." },
    ]);
  });

  it("of a new schema lists the stored values that it breaks, each at its own layer", async () => {
    const [project, pinned] = [await scene.project(), await scene.project()];
    const schema = (limit, more) => objectOf({ limit: { type: "number", ...limit }, ...more });
    const { key: blueprint, version } = await scene.register({
      settingsSchema: schema({}, { note: { type: "string" } }),
    });
    await scene.write("saveProfile", { blueprint, values: { set: { note: "Hi" } } });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      values: [{ blueprint, set: { limit: 50 } }],
    });
    await scene.write("setTaskOverride", { project, task: "t1", values: [{ blueprint, set: { limit: 5 } }] });
    await scene.write("saveProfile", {
      project: pinned,
      blueprint,
      blueprintVersion: version,
      values: { set: { limit: 50 } },
    });

    const input = { key: blueprint, name: "Helper", settingsSchema: schema({ maximum: 10 }) };
    const { warnings } = await dryRun("registerBlueprint", input);
    expect(warnings).toEqual([
      {
        code: "INVALID_VALUE",
        path: "/values/limit",
        message: expect.stringContaining(`list "inbox" in project "${project}"`),
      },
      { code: "STALE_VALUE", path: "/values/note", message: expect.stringContaining("the global profile") },
    ]);
    expect((await scene.write("registerBlueprint", input)).warnings).toEqual(warnings);
  });
});

describe("impact", () => {
  it("counts what changes and what keeps its own value, alike before and after the write", async () => {
    const project = await scene.project();
    await times(4, (index) => scene.write("saveTask", { project, key: `more-${index}`, list: "inbox" }));
    await scene.write("setTaskOverride", { project, task: "t1", model: "haiku" });
    await scene.write("setTaskOverride", { project, task: "more-0", instructions: "Only these." });

    const input = { project, model: "opus" };
    const expected = { impact: { changed: 6, shielded: 1, changedTasks: 4, shieldedTasks: 1 } };
    expect(await dryRun("setProjectOverride", input, COUNTS)).toMatchObject(expected);
    expect(await scene.write("setProjectOverride", input, COUNTS)).toMatchObject(expected);

    const none = { changed: 0, shielded: 0, changedTasks: 0, shieldedTasks: 0 };
    expect((await scene.write("setProjectOverride", input, COUNTS)).impact).toEqual(none);
    expect((await dryRun("setProjectOverride", { project, locks: ["/model"] }, COUNTS)).impact).toEqual({
      ...none,
      changed: 1,
      changedTasks: 1,
    });
  });

  it("lists projects, then lists, then tasks, with their differences", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({
      prompt: "Help.",
      settingsSchema: objectOf({ depth: { default: 1 } }),
    });
    await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint } });

    const input = { project, blueprint, instructions: "Be brief.", values: { set: { depth: 2 } } };
    const { impact } = await dryRun("saveProfile", input, TARGETS);
    const differences = [
      { path: "/instructions", before: null, after: "Be brief." },
      { path: "/values/depth", before: 1, after: 2 },
    ];
    const target = {
      projectKey: project,
      listKey: null,
      taskKey: null,
      blueprintKey: blueprint,
      differences,
    };
    expect(impact.targets).toEqual([
      target,
      { ...target, listKey: "inbox" },
      { ...target, listKey: "inbox", taskKey: "t1" },
    ]);
    expect(
      await dryRun("saveProfile", input, "impact { changed targets(first: 1) { listKey } }"),
    ).toMatchObject({
      impact: { changed: 3, targets: [{ listKey: null }] },
    });
  });

  it("tells apart tasks that differ only in their settings", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: objectOf({ depth: {}, width: {} }) });
    await scene.write("setProjectOverride", { project, agent: { blueprint } });
    for (const [task, set] of Object.entries({ t1: { depth: 1 }, t2: { width: 1 } })) {
      await scene.write("setTaskOverride", { project, task, list: "inbox", values: [{ blueprint, set }] });
    }
    const input = { project, list: "inbox", values: [{ blueprint, set: { depth: 2 } }] };
    expect((await dryRun("setListOverride", input, COUNTS)).impact).toMatchObject({
      changedTasks: 1,
      shieldedTasks: 1,
    });
  });

  it("counts a pinned project as shielded from a new version", async () => {
    const project = await scene.project();
    const { key, version } = await scene.register({ prompt: "Old." });
    await scene.write("setProjectOverride", { project, agent: { blueprint: key } });
    await scene.write("saveProfile", { project, blueprint: key, blueprintVersion: version });
    const { impact } = await dryRun("registerBlueprint", { key, name: "Helper", prompt: "New." }, COUNTS);
    expect(impact).toMatchObject({ shielded: 3, changedTasks: 0, shieldedTasks: 1 });
  });

  it("is that of its own write, whatever others write meanwhile", async () => {
    const project = await scene.project();
    const payloads = await times(12, async (index) => {
      const [payload] = await Promise.all([
        scene.write(
          "setListOverride",
          { project, list: "inbox", model: `m${index}` },
          `${COUNTS} ${TARGETS}`,
        ),
        scene.write("saveTask", { project, key: `new-${index}`, list: "inbox" }),
      ]);
      return payload;
    });
    for (const { revision, impact } of payloads) {
      const modelAt = async (asOf, task) => (await scene.config({ project, task, asOf })).model;
      const inList = await times(12, (index) => modelAt(revision, `new-${index}`));
      expect(impact.changedTasks).toBe(1 + inList.filter(Boolean).length);
      expect(impact.targets[0].differences).toEqual([
        { path: "/model", before: await modelAt(revision - 1, "t1"), after: await modelAt(revision, "t1") },
      ]);
    }
  });

  it("holds no secret, not even one that this very write makes secret", async () => {
    const project = await scene.project();
    const schema = (more) => objectOf({ token: { type: "string", ...more } });
    const { key: blueprint } = await scene.register({ settingsSchema: schema() });
    await scene.write("saveProfile", { project, blueprint, values: { set: { token: "PLAIN-1" } } });

    const secret = { $secret: expect.any(String) };
    const hidden = [[{ path: "/values/token", before: secret, after: secret }]];
    const input = { key: blueprint, name: "Helper", settingsSchema: schema({ writeOnly: true }) };
    expect(differencesOf(await dryRun("registerBlueprint", input, TARGETS))).toEqual(hidden);
    expect(differencesOf(await scene.write("registerBlueprint", input, TARGETS))).toEqual(hidden);
    expect(
      differencesOf(
        await dryRun("saveProfile", { project, blueprint, values: { set: { token: "PLAIN-2" } } }, TARGETS),
      ),
    ).toEqual(hidden);
  });

  it("shows a token with hidePrompts no prompt and no global instructions", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ prompt: "HIDDEN prompt." });
    await scene.setGlobal({ instructions: "HIDDEN rules." });
    const guest = await scene.as({ role: "EDITOR", projects: [project], hidePrompts: true });

    const input = { project, task: "t1", agent: { blueprint }, instructions: "Mine." };
    const payload = await dryRun("setTaskOverride", input, TARGETS, guest);
    expect(differencesOf(payload)[0]).toContainEqual({ path: "/instructions", before: null, after: "Mine." });
    expect(JSON.stringify(payload)).not.toContain("HIDDEN");
  });
});
