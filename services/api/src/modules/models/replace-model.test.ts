import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const newModel = () => `model-${randomUUID()}`;
const modelSetting = (more) => ({ type: "string", "x-ui": { widget: "model" }, ...more });
const ORIGINS = "origins { path candidates { layer { kind key } value used locked } }";

async function usageOf(model, who = scene) {
  const query = `query ($model: String) { modelUsage(model: $model) {
    model known replacedBy count places { layer projectKey listKey taskKey blueprintKey profileKey path }
  } }`;
  const [usage] = (await who.query(query, { model })).modelUsage;
  // Without places, they are counted in another way.
  const counted = await who.query("query ($model: String) { modelUsage(model: $model) { count } }", {
    model,
  });
  expect(counted.modelUsage[0]?.count).toBe(usage?.count);
  const withoutNulls = (place) =>
    Object.fromEntries(Object.entries(place).filter(([, value]) => value !== null));
  return usage && { ...usage, places: usage.places.map(withoutNulls) };
}

describe("replaceModel", () => {
  it("is refused when the replacement isn't the one that the caller saw", async () => {
    const from = newModel();
    const { revision } = await scene.write("replaceModel", { from, to: "opus", expectedRevision: 0 });
    expect(await scene.refusal("replaceModel", { from, to: "haiku", expectedRevision: 0 })).toMatchObject({
      code: "CONFLICT",
    });
    expect(await scene.query(`{ modelUsage(model: "${from}") { replacedBy replacementRevision } }`)).toEqual({
      modelUsage: [{ replacedBy: "opus", replacementRevision: revision }],
    });
    await scene.write("replaceModel", { from, to: null, expectedRevision: revision });
  });

  it("swaps a blueprint's model and a locked one, tells subscribers, and can be ended", async () => {
    const [project, from] = [await scene.project(), newModel()];
    const { key: blueprint } = await scene.register({ model: from });
    await scene.write("setProjectOverride", { project, model: from, locks: ["/model"] });
    const watch = scene.watchConfig({ blueprint });
    expect(await watch.next()).toEqual({ model: from });

    const fields = "changeCount changes { kind action } impact { changed changedTasks }";
    const expected = {
      changeCount: 1,
      changes: [{ kind: "MODEL_REPLACEMENT", action: "CREATED" }],
      impact: { changed: 3, changedTasks: 1 },
    };
    expect(await scene.write("replaceModel", { from, to: "opus", dryRun: true }, fields)).toMatchObject(
      expected,
    );
    expect(await scene.config({ project })).toEqual({ model: from });
    expect(await scene.write("replaceModel", { from, to: "opus" }, fields)).toMatchObject(expected);
    expect(await watch.next()).toEqual({ model: "opus" });
    expect(await scene.config({ project })).toEqual({ model: "opus" });
    expect(await scene.blueprint(blueprint, "model")).toEqual({ model: from });

    await scene.write("replaceModel", { from, to: null });
    expect(await watch.next()).toEqual({ model: from });
  });

  it("follows a chain, shows each step in the origin, and refuses a circle", async () => {
    const [first, second, third] = [newModel(), newModel(), newModel()];
    const { key: blueprint } = await scene.register({ model: first });
    await scene.write("replaceModel", { from: second, to: third });
    const { warnings } = await scene.write("replaceModel", { from: first, to: second });
    expect(warnings).toMatchObject([{ code: "RETIRED_MODEL", path: "/to" }]);

    const { model, origins } = await scene.config({ blueprint }, `model ${ORIGINS}`);
    expect(model).toBe(third);
    const { retiredModels } = await scene.query("{ retiredModels { name replacedBy } }");
    expect(retiredModels).toContainEqual({ name: first, replacedBy: third });
    expect(origins.find(({ path }) => path === "/model").candidates).toMatchObject([
      { layer: { kind: "MODEL_REPLACEMENT", key: second }, value: third, used: true },
      { layer: { kind: "MODEL_REPLACEMENT", key: first }, value: second, used: false },
      { layer: { kind: "BLUEPRINT" }, value: first, used: false },
    ]);
    for (const to of [first, third]) {
      expect(await scene.refusal("replaceModel", { from: third, to })).toMatchObject({
        code: "BAD_USER_INPUT",
        message: expect.stringContaining("circle"),
      });
    }
  });

  it("swaps settings with the model widget, wherever they stand, and no others", async () => {
    const from = newModel();
    const settingsSchema = objectOf({
      judge: modelSetting({ default: from }),
      title: { type: "string", default: from },
      rows: { type: "array", items: objectOf({ model: { anyOf: [modelSetting(), { type: "null" }] } }) },
    });
    const { key: blueprint } = await scene.register({ settingsSchema });
    await scene.write("saveProfile", {
      blueprint,
      values: { set: { rows: [{ model: null }, { model: from }] } },
    });
    await scene.write("replaceModel", { from, to: "opus" });

    const { values, origins } = await scene.config({ blueprint }, `values ${ORIGINS}`);
    expect(values).toEqual({ judge: "opus", title: from, rows: [{ model: null }, { model: "opus" }] });
    expect(
      origins.slice(1).map(({ path, candidates }) => [path, candidates.find(({ used }) => used).layer.kind]),
    ).toEqual([
      ["/values/judge", "MODEL_REPLACEMENT"],
      ["/values/title", "SCHEMA_DEFAULT"],
      ["/values/rows", "MODEL_REPLACEMENT"],
    ]);
  });

  it("is for ADMIN, and needs a name", async () => {
    const editor = await scene.as({ role: "EDITOR" });
    expect(await editor.refusal("replaceModel", { from: "a", to: "b" })).toMatchObject({ code: "FORBIDDEN" });
    expect(await scene.refusal("replaceModel", { from: " ", to: "b" })).toMatchObject({
      code: "BAD_USER_INPUT",
      path: "/from",
    });
  });
});

describe("modelUsage", () => {
  it("names every place, and to a limited token only those that it may see", async () => {
    const [projectKey, other, model] = [await scene.project(), await scene.project(), newModel()];
    const settingsSchema = objectOf({ judge: modelSetting({ default: model }) });
    const { key: blueprintKey } = await scene.register({ model, settingsSchema });
    const set = { judge: model };
    await scene.write("saveProfile", { project: projectKey, blueprint: blueprintKey, values: { set } });
    await scene.write("setProjectOverride", { project: projectKey, model });
    await scene.write("setTaskOverride", {
      project: projectKey,
      task: "t1",
      values: [{ blueprint: blueprintKey, set }],
    });

    const global = [
      { layer: "SCHEMA_DEFAULT", blueprintKey, path: "/values/judge" },
      { layer: "BLUEPRINT", blueprintKey, path: "/model" },
    ];
    expect(await usageOf(model)).toEqual({
      ...{ model, known: false, replacedBy: null, count: 5 },
      places: [
        global[0],
        { layer: "PROJECT", projectKey, path: "/model" },
        global[1],
        { layer: "PROJECT_PROFILE", projectKey, blueprintKey, profileKey: "default", path: "/values/judge" },
        {
          layer: "TASK",
          projectKey,
          listKey: "inbox",
          taskKey: "t1",
          blueprintKey,
          path: `/values/${blueprintKey}/judge`,
        },
      ],
    });
    const stranger = await scene.as({ role: "VIEWER", projects: [other] });
    expect(await usageOf(model, stranger)).toMatchObject({ count: 2, places: global });

    const onlyHere = newModel();
    await scene.write("setProjectOverride", { project: projectKey, model: onlyHere });
    expect(await usageOf(onlyHere, stranger)).toBeUndefined();
  });

  it("counts each task of those that are alike, in fallbacks and in lists of models too", async () => {
    const [project, model] = [await scene.project(), newModel()];
    const panel = { type: "array", items: { type: "string" }, "x-ui": { widget: "model" } };
    const { key: blueprint } = await scene.register({
      settingsSchema: objectOf({ panel, depth: { type: "integer" } }),
    });
    const values = (set) => [{ blueprint, set }];
    for (const task of ["a", "b", "c"]) {
      const input = {
        project,
        task,
        model,
        fallbackModels: ["opus", model],
        values: values({ panel: [model] }),
      };
      await scene.write("setTaskOverride", input);
    }
    await scene.write("setTaskOverride", { project, task: "d", values: values({ depth: 2 }) });
    expect(await usageOf(model)).toMatchObject({ count: 9 });
  });

  it("has a pinned version's model, and a retired one that nothing names", async () => {
    const [pinned, unused] = [newModel(), newModel()];
    const { key: blueprint, version } = await scene.register({ model: pinned });
    await scene.register({ key: blueprint, model: "sonnet" });
    expect([await usageOf(pinned), await usageOf("sonnet")]).toMatchObject([undefined, { known: true }]);
    await scene.write("saveProfile", { blueprint, blueprintVersion: version });
    expect(await usageOf(pinned)).toMatchObject({ count: 1 });

    await scene.write("replaceModel", { from: unused, to: "opus" });
    expect(await usageOf(unused)).toMatchObject({ replacedBy: "opus", count: 0 });
  });
});
