import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for this test" } });
let deployer, runner;

beforeAll(async () => {
  [deployer, runner] = [await scene.as({ role: "DEPLOYER" }), await scene.as({ role: "RUNNER" })];
});

const FORBIDDEN = { code: "FORBIDDEN" };
const file = (more) => ({ key: `agent-${randomUUID()}`, name: "Helper", path: "agents/helper.md", ...more });
const pushed = async (more) => (await deployer.register(file(more))).key;

describe("a RUNNER", () => {
  it("pushes no file and registers over none, and is told what CI needs", async () => {
    const key = await pushed({ prompt: "From the file." });
    const toldOfDeployer = {
      ...FORBIDDEN,
      message: expect.stringContaining("Give CI a token with the role DEPLOYER"),
    };
    for (const input of [file(), file({ key }), { key, name: "Code", makeCurrent: true }])
      expect(await runner.refusal("registerBlueprint", input)).toMatchObject(toldOfDeployer);
    expect(await runner.refusal("registerBlueprint", { key, name: "Code" })).toMatchObject({
      code: "KEY_TAKEN",
    });
    expect(await scene.blueprint(key, "prompt")).toEqual({ prompt: "From the file." });
  });
});

describe("a DEPLOYER", () => {
  it("pushes and deletes files, applies a document with a new project, and undoes a deletion", async () => {
    const [blueprint, project] = [await pushed(), `shop-${randomUUID()}`];
    const document = { format: 1, projects: { [project]: { override: { agent: { blueprint } } } } };
    await deployer.write("applyConfig", { document });
    const { revision } = await deployer.write("deleteBlueprint", { key: blueprint, force: true });
    await deployer.write("revert", { revision });
    expect(await deployer.config({ project }, "agent { blueprintKey }")).toEqual({
      agent: { blueprintKey: blueprint },
    });
  });

  it("is never limited to projects", async () => {
    const input = { name: "ci", role: "DEPLOYER", projects: [await scene.project()] };
    expect(await scene.refusal("createToken", input)).toMatchObject({
      code: "BAD_USER_INPUT",
      path: "/projects",
    });
  });

  it("registers, replaces and deletes no code agent, nor brings one back", async () => {
    const { key } = await scene.register();
    for (const path of [undefined, " "])
      expect(await deployer.refusal("registerBlueprint", { key, name: "Code", path })).toMatchObject(
        FORBIDDEN,
      );
    expect(await deployer.refusal("registerBlueprint", file({ key, makeCurrent: true }))).toMatchObject(
      FORBIDDEN,
    );
    await scene.reins.sql(`delete from reins.heartbeats where blueprint_key = '${key}'`);
    await expect.poll(() => scene.blueprint(key, "online")).toEqual({ online: false });
    expect(await deployer.refusal("deleteBlueprint", { key })).toMatchObject(FORBIDDEN);
    const { revision } = await scene.write("deleteBlueprint", { key });
    expect(await deployer.refusal("revert", { revision })).toMatchObject(FORBIDDEN);
  });

  it("loses no lock along with an agent that it deletes", async () => {
    const project = await scene.project();
    for (const [name, layer] of [
      ["setProjectOverride", (blueprint) => ({ agent: { blueprint }, locks: ["/agent"] })],
      ["saveProfile", (blueprint) => ({ blueprint, model: "opus", locks: ["/model"] })],
    ]) {
      const key = await pushed();
      await scene.write(name, { project, ...layer(key) });
      expect(await deployer.refusal("deleteBlueprint", { key, force: true })).toMatchObject({
        code: "LOCKED",
      });
    }
  });
});

describe.each(["EDITOR", "DEPLOYER"])("by revert or apply, a %s", (role) => {
  const refusals = async (name, input) =>
    (await (await scene.as({ role })).attempt(name, input)).errors.map(({ code }) => code);

  it.each([
    ["a lock", (project) => ["setProjectOverride", { project, locks: ["/enabled"] }]],
    ["allowed models", (project) => ["setProjectOverride", { project, allowedModels: ["haiku"] }]],
    ["a quota", (key) => ["saveProject", { key, quotaMb: 1 }]],
    ["a project's creation", (key) => ["saveProject", { key: `${key}-2` }]],
    ["a replacement", (from) => ["replaceModel", { from, to: "haiku" }]],
    ["a price", (model) => ["setModelPrice", { model, price: { input: 1, output: 1 } }]],
    ["a token", () => ["createToken", { name: "x", role: "VIEWER" }]],
  ])("doesn't undo %s", async (_what, write) => {
    const { revision } = await scene.write(...write(await scene.project()));
    const { code } = await (await scene.as({ role })).refusal("revert", { revision, force: true });
    expect(code).toMatch(/FORBIDDEN|LOCKED|NOT_FOUND/);
  });

  it("doesn't bring back a project with its restrictions, or without them", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, allowedModels: ["haiku"] });
    const { revision } = await scene.write("deleteProject", { key: project, force: true });
    expect(await refusals("revert", { revision })).toEqual(["FORBIDDEN"]);
  });

  it("sets and removes no restriction, and can leave one as it is", async () => {
    const [open, limited] = [await scene.project(), await scene.project()];
    const restricted = { locks: ["/enabled"], allowedModels: ["haiku"] };
    await scene.write("setProjectOverride", { project: limited, ...restricted });
    const apply = (part) => refusals("applyConfig", { document: { format: 1, ...part }, overwrite: true });
    const inProject = (key, override) => ({ projects: { [key]: { override } } });
    for (const part of [
      inProject(open, { locks: restricted.locks }),
      inProject(open, { allowedModels: ["opus"] }),
      inProject(limited, { locks: restricted.locks }),
      inProject(limited, { allowedModels: ["haiku"] }),
      inProject(limited, null),
      { global: { override: { allowedModels: ["opus"] } } },
      { global: { modelReplacements: { old: "opus" } } },
    ])
      expect(await apply(part), JSON.stringify(part)).toEqual([expect.stringMatching(/FORBIDDEN|LOCKED/)]);
    expect(await apply(inProject(limited, { ...restricted, model: "haiku" }))).toEqual([]);
  });
});

describe("a secret", () => {
  it("isn't read by pushing a version in which it is none, and reverting to when it was plain", async () => {
    const schemaWith = (more) => objectOf({ pin: { type: "string", ...more } });
    const task = { project: await scene.project(), task: "t1" };
    const blueprint = await pushed({ settingsSchema: schemaWith() });
    const save = async (pin) => [
      await scene.write("saveProfile", { blueprint, values: { set: { pin } } }),
      await scene.write("setTaskOverride", { ...task, values: [{ blueprint, set: { pin } }] }),
    ];
    await save("hunter2");
    const changes = await save("later");
    await pushed({ key: blueprint, settingsSchema: schemaWith({ writeOnly: true }) });
    await pushed({ key: blueprint, settingsSchema: schemaWith({ title: "No secret" }) });
    for (const { revision } of changes)
      expect(await deployer.refusal("revert", { revision, force: true })).toMatchObject({
        code: "INVALID_VALUE",
      });
    // Nor does a pattern tell whether it fits.
    await pushed({ key: blueprint, settingsSchema: schemaWith({ writeOnly: true, pattern: "^x" }) });
    for (const { revision } of changes) await deployer.write("revert", { revision, force: true });

    const seen = [
      await deployer.config({ ...task, blueprint }, "values origins { candidates { value } }"),
      await deployer.exported(),
      await deployer.query(
        "{ history(first: 20) { nodes { changes { nodes { differences { before after } } } } } }",
      ),
    ];
    expect(JSON.stringify(seen)).not.toContain("hunter2");
    expect(await runner.config({ ...task, blueprint }, "valuesWithSecrets")).toEqual({
      valuesWithSecrets: { pin: "hunter2" },
    });
  });
});
