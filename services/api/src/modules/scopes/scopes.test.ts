import { describe, expect, it } from "vitest";
import { endsWith, sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene();

async function read(project, fields) {
  return (await scene.query(`query ($project: ID!) { project(key: $project) { ${fields} } }`, { project }))
    .project;
}

describe("projects, lists and tasks", () => {
  it("are named after their key until given a name", async () => {
    const project = await scene.project();
    const name = async (input) =>
      (await scene.write("saveList", { project, key: "later", ...input }, "list { name }")).list.name;
    expect([
      await name({}),
      await name({ name: "Some day" }),
      await name({}),
      await name({ name: null }),
    ]).toEqual(["later", "Some day", "Some day", "later"]);
  });

  it("tasks can be read by their keys", async () => {
    const project = await scene.project();
    await scene.write("syncBoard", { project, lists: [], tasks: [{ key: "t2" }, { key: "t3" }] });
    const keysOf = async (args) =>
      (await read(project, `tasks(${args}) { nodes { key } }`)).tasks.nodes.map(({ key }) => key);
    expect(await keysOf('keys: ["t3", "none", "t1", "t3"]')).toEqual(["t1", "t3"]);
    expect(await keysOf('keys: ["t1", "t3"], list: "inbox"')).toEqual(["t1"]);
    expect(await keysOf("keys: []")).toEqual([]);
    await expect(keysOf(`keys: [${'"t1" '.repeat(501)}]`)).rejects.toThrow("over the limit of 500 keys");
  });

  it("give a project made under a deleted one's key nothing of it", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus" });
    await scene.write("setListOverride", { project, list: "inbox", instructions: "Old." });
    await scene.write("setTaskOverride", { project, task: "t1", agent: { blueprint: "judge" } });
    await scene.write("saveProfile", { project, blueprint: "worker", model: "opus" });
    await scene.write("setAgentEnabled", { project, blueprint: "worker", enabled: false });
    const old = await read(project, 'id task(key: "t1") { id }');

    const refused = await scene.refusal("deleteProject", { key: project });
    expect(refused).toMatchObject({
      code: "IN_USE",
      message: expect.stringContaining("1 profile, 1 list, and 1 task"),
    });
    await scene.write("deleteProject", { key: project, force: true });
    await scene.project(project);

    const fields = "enabled model instructions agent { profileKey } origins { path }";
    expect(await scene.config({ project, task: "t1", blueprint: "worker" }, fields)).toEqual({
      enabled: true,
      model: null,
      instructions: null,
      agent: { profileKey: null },
      origins: [{ path: "/agent" }],
    });
    expect((await scene.config({ project, task: "t1" }, "agent { name }")).agent).toBeNull();
    expect(
      await scene.query(`{ a: node(id: "${old.id}") { id } b: node(id: "${old.task.id}") { id } }`),
    ).toEqual({ a: null, b: null });
  });

  it("delete a list's tasks and overrides with it, and only when forced", async () => {
    const project = await scene.project();
    await scene.write("saveTask", { project, key: "loose" });
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t1", instructions: "Old." });
    expect(await scene.refusal("deleteList", { project, key: "inbox" })).toMatchObject({ code: "IN_USE" });
    await scene.write("deleteList", { project, key: "inbox", force: true });
    expect(await read(project, "tasks { nodes { key } }")).toEqual({ tasks: { nodes: [{ key: "loose" }] } });

    await scene.project(project);
    expect(await scene.config({ project, task: "t1" }, "model instructions")).toEqual({
      model: null,
      instructions: null,
    });
  });

  it("keep a task's override when it moves, and drop it when the task is deleted", async () => {
    const project = await scene.project();
    const task = { project, task: "t1" };
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { ...task, instructions: "Mine." });
    await scene.write("saveTask", { project, key: "t1", list: null });
    expect(await scene.config(task, "model instructions")).toEqual({ model: null, instructions: "Mine." });
    await scene.write("deleteTask", { project, key: "t1" });
    expect(await scene.config(task, "instructions")).toEqual({ instructions: null });
  });

  it("take any text as a key, and keep it as text", async () => {
    const key = `o'brien "x"; drop table -- %_\\ {a,b} <b>/ü 🌍`;
    await scene.write("saveProject", { key });
    await scene.write("saveList", { project: key, key });
    await scene.write("setTaskOverride", { project: key, list: key, task: key, instructions: key });
    expect(await scene.config({ project: key, task: key }, "instructions")).toEqual({ instructions: key });
    for (const search of ["%_\\", "🌍 O'BRIEN", "{a,b}"]) {
      const found = await scene.query(
        "query ($search: String) { projects(search: $search) { nodes { key } } }",
        { search },
      );
      expect(found.projects.nodes).toEqual([{ key }]);
    }
  });

  it("come in pages that a write in between doesn't shift", async () => {
    const project = await scene.project();
    await times(5, (index) => scene.write("saveTask", { project, key: `k${index}`, list: "inbox" }));
    await scene.write("saveTask", { project, key: "loose" });
    const page = async (args) =>
      (
        await read(
          project,
          `tasks(list: "inbox", ${args}) { totalCount nodes { key } pageInfo { hasNextPage hasPreviousPage endCursor } }`,
        )
      ).tasks;

    const first = await page("first: 3");
    expect(first).toMatchObject({ totalCount: 6, pageInfo: { hasNextPage: true, hasPreviousPage: false } });
    await scene.write("deleteTask", { project, key: "k2" });
    const second = await page(`first: 3, after: "${first.pageInfo.endCursor}"`);
    expect(second.pageInfo).toMatchObject({ hasNextPage: false, hasPreviousPage: true });
    expect([...first.nodes, ...second.nodes].map((task) => task.key)).toEqual([
      "k0",
      "k1",
      "k2",
      "k3",
      "k4",
      "t1",
    ]);

    await expect(page("first: 501")).rejects.toMatchObject(endsWith("LIMIT_EXCEEDED"));
    await expect(page("first: -1")).rejects.toMatchObject(endsWith("BAD_USER_INPUT"));
    await expect(page('after: "k2"')).rejects.toMatchObject(endsWith("BAD_USER_INPUT"));
  });
});
