import { describe, expect, it } from "vitest";
import { Badges } from "../../../test/copies.ts";
import { eraseProject, registerVault, SITE } from "../../../test/erasing.ts";
import { endsWith, sharedScene } from "../../../test/scene.ts";
import { schema } from "../index.ts";

const scene = sharedScene({ ...SITE, env: { ...SITE.env, REINS_TOKEN_BUDGET_MB: "2" } });

const tasksIn = (list, count, prefix = list) =>
  Array.from({ length: count }, (_, index) => ({ key: `${prefix}${index}`, list }));

/** The lists "a" and "b", with so many tasks in each. */
async function board(count) {
  const project = await scene.project();
  const tasks = [...tasksIn("a", count), ...tasksIn("b", count)];
  await scene.write("syncBoard", { project, lists: [{ key: "a" }, { key: "b" }], tasks, prune: true });
  return project;
}

const watch = (args, fields, on = scene) => new Badges(on, args, fields).complete();
const model = (name) => ({ model: name });

describe("effectiveConfigs", () => {
  it("has no field that render-tasks.ts would take for another", () => {
    const fieldsOf = (name) => Object.keys(schema.getType(name).getFields());
    expect(fieldsOf("TaskConfigsEvent")).toEqual(["revision", "tasks", "first", "complete"]);
    expect(fieldsOf("TaskConfig")).toEqual(["key", "config"]);
  });

  it("starts with every task, in pages of which only the last is complete", async () => {
    const project = await board(500);
    const { revision } = await scene.write("setTaskOverride", { project, task: "a7", model: "haiku" });
    const badges = await watch({ project }, "model revision");
    expect(badges.events.map((it) => [it.tasks.length, it.first, it.complete, it.revision])).toEqual([
      [500, true, false, revision],
      [500, false, true, revision],
    ]);
    expect(badges.configs.size).toBe(1000);
    expect(badges.configs.get("a7")).toEqual({ model: "haiku", revision });
    expect(badges.configs.get("a8")).toEqual({ model: null, revision });
  });

  it("starts an empty board with one complete event", async () => {
    const { events } = await watch({ project: await board(0) });
    expect(events).toMatchObject([{ first: true, complete: true, tasks: [] }]);
  });

  it("sends the tasks whose selected fields changed, whichever layer caused it, and no others", async () => {
    const project = await board(2);
    const { key: blueprint } = await scene.register();
    await scene.write("setTaskOverride", { project, task: "a1", model: "haiku" });
    const badges = await watch({ project }, "model");

    await scene.write("setListOverride", {
      project,
      list: "b",
      agent: { blueprint },
      instructions: "Unseen.",
    });
    await scene.write("saveTask", { project, key: "a0", title: "Unseen" });
    await scene.write("setListOverride", { project, list: "a", model: "opus" });
    expect(await badges.next()).toEqual({ a0: model("opus") });
    await scene.write("saveProfile", { blueprint, model: "retiring" });
    expect(await badges.next()).toEqual({ b0: model("retiring"), b1: model("retiring") });
    await scene.write("replaceModel", { from: "retiring", to: "sonnet" });
    expect(await badges.next()).toEqual({ b0: model("sonnet"), b1: model("sonnet") });
    const { revision } = await scene.write("setTaskOverride", { project, task: "a1", model: null });
    expect(await badges.next()).toEqual({ a1: model("opus") });
    expect(badges.events.at(-1)).toMatchObject({ revision, first: false, complete: true });
  });

  it("tells of tasks that come to a list and go from it", async () => {
    const project = await board(2);
    await scene.write("setTaskOverride", { project, task: "b1", model: "haiku" });
    const badges = await watch({ project, list: "a" });
    expect([...badges.configs.keys()]).toEqual(["a0", "a1"]);

    await scene.write("syncBoard", {
      project,
      lists: [],
      tasks: [...tasksIn("a", 3, "b"), ...tasksIn("b", 1, "a")],
    });
    expect(await badges.next()).toEqual({ a0: null, b0: model(null), b1: model("haiku"), b2: model(null) });
    await scene.write("deleteTask", { project, key: "b1" });
    expect(await badges.next()).toEqual({ b1: null });
  });

  it("gives each task its own arm of a trial", async () => {
    const project = await board(20);
    const badges = await watch({ project }, "model trial { arm }");
    const proposal = await scene.propose({ project }, [
      "setListOverride",
      { project, list: "a", model: "opus" },
    ]);
    await scene.try(proposal, { percent: 50 });
    const changed = Object.values(await badges.next());
    expect(changed).toHaveLength(20);
    expect(new Set(changed.map(({ trial }) => trial.arm))).toEqual(new Set(["CONTROL", "TRIAL"]));
    expect(badges.configs).toEqual(await badges.fresh());
  });

  it("answers under the query's own names, with each error at its task", async () => {
    const project = await board(1);
    const viewer = await scene.token({ role: "VIEWER" });
    const query = `subscription { board: effectiveConfigs(project: "${project}") {
      done: complete  ids: tasks { id: key  again: key  __typename }  ... on TaskConfigsEvent { tasks { config { model } } } } }`;
    const task = (id) => ({ id, again: id, __typename: "TaskConfig" });
    expect(await viewer.scene.subscribe(query).next()).toEqual({
      ...{ done: true, ids: [task("a0"), task("b0")] },
      tasks: [{ config: model(null) }, { config: model(null) }],
    });
    const refused = new Badges(viewer.scene, { project }, "valuesWithSecrets").next();
    const at = (index) => ({ path: ["effectiveConfigs", "tasks", index, "config", "valuesWithSecrets"] });
    await expect(refused).rejects.toMatchObject({ errors: [at(0), at(1)] });
  });

  it("gives a worker the secrets, and a customer no hidden prompt", async () => {
    const project = await board(1);
    await registerVault(scene);
    const values = [{ blueprint: "vault", set: { apiKey: "sk-live" } }];
    await scene.write("setListOverride", { project, list: "a", agent: { blueprint: "vault" }, values });
    await scene.write("setListOverride", { project, list: "b", agent: { blueprint: "coder" } });
    const worker = await watch({ project }, "valuesWithSecrets", await scene.as({ role: "RUNNER" }));
    expect(worker.configs.get("a0")).toEqual({ valuesWithSecrets: { apiKey: "sk-live" } });
    const customer = await scene.as({ role: "VIEWER", projects: [project] });
    expect((await watch({ project }, "systemPrompt", customer)).configs.get("b0")).toEqual({
      systemPrompt: null,
    });
  });

  it("cuts its pages by size where the prompts are long", async () => {
    const project = await board(6);
    await scene.write("setProjectOverride", { project, instructions: "word ".repeat(50_000) });
    const { events } = await watch({ project }, "instructions");
    expect(events.map(({ tasks }) => tasks.length)).toEqual([5, 5, 2]);
  });

  it("takes fewer configs at a time where they don't fit the budget together", async () => {
    const project = await board(0);
    const overridden = (index) => [
      `long${index}`,
      { override: { instructions: String(index).repeat(100_000) } },
    ];
    const tasks = Object.fromEntries(Array.from({ length: 10 }, (_, index) => overridden(index)));
    await scene.write("applyConfig", { document: { format: 1, projects: { [project]: { tasks } } } });
    const customer = await scene.as({ role: "VIEWER", projects: [project] });
    expect((await watch({ project }, "instructions systemPrompt", customer)).configs.size).toBe(10);
  });

  it.each([
    ["its list is deleted", (project) => scene.write("deleteList", { project, key: "a", force: true })],
    ["its project is deleted", (key) => scene.write("deleteProject", { key, force: true })],
    ["its project is erased", (project) => eraseProject(scene, project)],
  ])("ends with NOT_FOUND when %s, and doesn't start after that", async (_name, remove) => {
    const project = await board(1);
    const badges = await watch({ project, list: "a" });
    await remove(project);
    await expect(badges.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await expect(watch({ project, list: "a" })).rejects.toMatchObject(endsWith("NOT_FOUND"));
  });

  it("counts toward the budget by its tasks, until it ends", async () => {
    const project = await board(1000);
    const customer = await scene.as({ role: "VIEWER", projects: [project] });
    const open = [];
    const openMore = async () => {
      while (open.length < 20) open.push(await watch({ project }, "model", customer));
    };
    await expect(openMore()).rejects.toMatchObject(endsWith("LIMIT_EXCEEDED"));
    expect(open.length).toBeGreaterThan(1);
    await open.pop().subscription.close();
    await expect.poll(() => watch({ project }, "model", customer).catch(() => null)).not.toBeNull();
  });
});
