import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const model = { type: "string", "x-ui": { widget: "model" } };
const settingsSchema = objectOf({
  judge: model,
  panel: { type: "array", items: model },
  topic: { type: "string" },
});
let project, blueprint, editor;

beforeEach(async () => {
  project = await scene.project();
  ({ key: blueprint } = await scene.register({ model: "opus", settingsSchema }));
  editor = await scene.as({ role: "EDITOR", projects: [project] });
});

const allow = (allowedModels, more) => scene.write("setProjectOverride", { project, allowedModels, ...more });
function allowEverywhere(allowedModels) {
  onTestFinished(() => scene.write("setGlobalOverride", { allowedModels: null }));
  return scene.write("setGlobalOverride", { allowedModels });
}
const notAllowed = (path) => ({ code: "MODEL_NOT_ALLOWED", path });
const warningsOf = async (request) =>
  (await scene.config({ project, blueprint, ...request }, "problems { severity code path }")).problems;
const menu = async () =>
  (await editor.query(`{ models(project: "${project}", mode: "chat") { name } }`)).models.map(
    (it) => it.name,
  );

const layers = () => [
  ["setProjectOverride", { project }],
  ["saveProfile", { project, blueprint }],
  ["setListOverride", { project, list: "inbox" }],
  ["setTaskOverride", { project, task: "t1" }],
];

describe("allowedModels", () => {
  it("limits the model, the fallbacks and the provider's options in each layer of a project", async () => {
    await allow(["haiku", "sonnet"]);
    const parameters = { set: { providerOptions: { openai: { service_tier: "priority" } } } };
    for (const [name, layer] of layers()) {
      expect(await editor.refusal(name, { ...layer, model: "opus" })).toEqual({
        ...notAllowed("/model"),
        message: `Model "opus" isn't allowed in this project. Choose one of "haiku", "sonnet".`,
      });
      expect(await editor.refusal(name, { ...layer, fallbackModels: ["haiku", "opus"] })).toMatchObject(
        notAllowed("/fallbackModels/1"),
      );
      expect(await editor.refusal(name, { ...layer, parameters })).toMatchObject({
        code: "FORBIDDEN",
        path: "/parameters/providerOptions",
      });
      await editor.write(name, { ...layer, model: " haiku ", fallbackModels: ["sonnet"] });
      expect((await scene.write(name, { ...layer, model: "opus", parameters })).warnings).toMatchObject([
        notAllowed("/model"),
      ]);
      await editor.write(name, { ...layer, parameters: { set: { temperature: 0 } } });
    }
  });

  it("limits settings with the model widget, also under a pin to a version that lacks it", async () => {
    await allow(["haiku"]);
    const inTask = (set) => ({ project, task: "t1", values: [{ blueprint, set }] });
    expect(await editor.refusal("setTaskOverride", inTask({ panel: ["haiku", "opus"] }))).toMatchObject(
      notAllowed(`/values/${blueprint}/panel/1`),
    );
    await editor.write("setTaskOverride", inTask({ judge: "haiku", topic: "opus" }));

    const plain = await scene.register({ settingsSchema: objectOf({ judge: { type: "string" } }) });
    await scene.register({ key: plain.key, settingsSchema });
    const profile = { project, blueprint: plain.key, blueprintVersion: plain.version };
    expect(
      await editor.refusal("saveProfile", { ...profile, values: { set: { judge: "opus" } } }),
    ).toMatchObject(notAllowed("/values/judge"));
  });

  it("refuses a pin to a version in which a stored text is a model", async () => {
    await allow(["haiku"]);
    await scene.register({ key: blueprint, settingsSchema: objectOf({ judge: { type: "string" } }) });
    const [set, pin] = [{ judge: "opus" }, { project, blueprint, blueprintVersion: "v1" }];
    await editor.write("saveProfile", { project, blueprint, values: { set } });
    expect(await editor.refusal("saveProfile", pin)).toMatchObject(notAllowed("/values/judge"));
    await editor.write("setTaskOverride", { project, task: "t1", values: [{ blueprint, set }] });
    expect(await editor.refusal("saveProfile", { ...pin, values: null })).toMatchObject(
      notAllowed("/blueprintVersion"),
    );
  });

  it("allows the replacement of a retired model that it lists", async () => {
    await allow(["acme/old"]);
    await scene.write("replaceModel", { from: "acme/old", to: "sonnet" });
    await editor.write("setListOverride", { project, list: "inbox", model: "sonnet" });
    expect([await menu(), await warningsOf({ list: "inbox" })]).toEqual([["acme/old", "sonnet"], []]);
  });

  it("leaves blueprints, global layers and other projects alone, but not a copy of a global profile", async () => {
    await allowEverywhere(["haiku"]);
    const staff = await scene.as({ role: "EDITOR" });
    await staff.write("saveProfile", { blueprint, key: "best", model: "opus" });
    await editor.write("setProjectOverride", { project, agent: { blueprint, profile: "best" } });
    expect(await warningsOf()).toEqual([]);
    const copy = { blueprint, key: "best", newKey: "mine", project };
    expect(await staff.refusal("duplicateProfile", copy)).toMatchObject({ code: "MODEL_NOT_ALLOWED" });

    await scene.write("setGlobalOverride", { allowedModels: null });
    await allow(["haiku"]);
    await staff.write("setProjectOverride", { project: await scene.project(), model: "opus" });
  });

  it("applies both lists, in writes and in menus", async () => {
    expect(await menu()).toEqual(["opus", "sonnet", "haiku"]);
    await allowEverywhere(["haiku", "sonnet", "acme/own"]);
    await allow(["acme/own", "opus", "haiku"]);
    expect(await menu()).toEqual(["acme/own", "haiku"]);
    expect(await editor.query(`{ project(key: "${project}") { allowedModels } }`)).toEqual({
      project: { allowedModels: ["acme/own", "haiku"] },
    });
    for (const name of ["opus", "sonnet"])
      expect(await editor.refusal("setProjectOverride", { project, model: name })).toMatchObject(
        notAllowed("/model"),
      );
    expect((await allow(["opus"])).warnings).toMatchObject([
      { message: expect.stringContaining("none can be") },
    ]);
    expect(await menu()).toEqual([]);
    expect((await allowEverywhere(["acme/other"])).warnings.at(-1).message).toMatch(
      /^In \d+ projects?, no model/,
    );
  });

  it("keeps earlier values working, counts them, and warns of those in force", async () => {
    await editor.write("setProjectOverride", { project, model: "opus" });
    await editor.write("saveProfile", { project, blueprint, values: { set: { judge: "opus" } } });
    const task = { project, task: "t1" };
    await editor.write("setTaskOverride", { ...task, model: "sonnet", fallbackModels: ["haiku", "opus"] });
    const { hash } = await scene.config({ ...task, blueprint }, "hash");

    expect((await allow(["haiku"], { model: "haiku" })).warnings).toMatchObject([
      { ...notAllowed("/allowedModels"), message: expect.stringMatching(/^3 stored values/) },
    ]);
    expect(await scene.config({ ...task, blueprint }, "hash")).toEqual({ hash });
    expect(await warningsOf(task)).toEqual(
      ["/model", "/fallbackModels/1", "/values/judge"].map((path) => ({
        severity: "WARNING",
        ...notAllowed(path),
      })),
    );
    await editor.write("setTaskOverride", {
      ...task,
      instructions: "Hurry.",
      fallbackModels: ["opus", "haiku"],
    });
    await scene.write("startRun", { ...task, blueprint });
  });

  it("holds for a revert and an apply", async () => {
    await editor.write("setListOverride", { project, list: "inbox", model: "opus" });
    const document = await editor.exported({ project });
    const { revision } = await editor.write("setListOverride", { project, list: "inbox", model: "haiku" });
    await allow(["haiku"]);
    expect(await editor.refusal("revert", { revision })).toMatchObject(notAllowed("/model"));
    expect(await editor.refusal("applyConfig", { document, overwrite: true })).toMatchObject(
      notAllowed(`/document/projects/${project}/lists/inbox/override/model`),
    );
  });

  it("is ADMIN's, can't be empty, and is exported, applied, shown and reverted", async () => {
    expect(await scene.refusal("setProjectOverride", { project, allowedModels: [] })).toMatchObject({
      code: "BAD_USER_INPUT",
      path: "/allowedModels",
    });
    expect((await allow(["Sonnet"])).warnings).toMatchObject([
      { code: "UNKNOWN_MODEL", path: "/allowedModels/0" },
    ]);
    await allow(null);
    const { revision } = await allow(["haiku", " haiku", "sonnet"]);
    for (const allowedModels of [null, ["opus"]])
      expect(await editor.refusal("setProjectOverride", { project, allowedModels })).toMatchObject({
        code: "FORBIDDEN",
      });
    const { commit } = await editor.query(
      `{ commit(revision: ${revision}) { changes { nodes { differences { path after } } } } }`,
    );
    expect(commit.changes.nodes[0].differences).toEqual([
      { path: "/allowedModels", after: ["haiku", "sonnet"] },
    ]);

    const document = await scene.exported({ project });
    expect(document.projects[project].override).toEqual({ allowedModels: ["haiku", "sonnet"] });
    const without = { format: 1, projects: { [project]: { override: {} } } };
    expect(await editor.refusal("applyConfig", { document: without, overwrite: true })).toMatchObject({
      code: "FORBIDDEN",
      message: expect.stringContaining(project),
    });
    await scene.write("revert", { revision });
    expect(await menu()).toHaveLength(3);
    await scene.write("applyConfig", { document, overwrite: true });
    expect(await menu()).toEqual(["haiku", "sonnet"]);
  });
});
