import { describe, expect, it } from "vitest";
import { endsWith, sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene();

describe("the changes subscription", () => {
  const watch = (args, fields = "revision") =>
    scene.subscribe(`subscription { changes(${args}) { ${fields} } }`);
  const KEYS = "changes { nodes { kind action projectKey listKey taskKey } }";

  it("replays, then goes live, with no commit missed or repeated under concurrent writes", async () => {
    const project = await scene.project();
    const start = await scene.revision();
    const save = (prefix) => (index) => scene.write("saveTask", { project, key: `${prefix}${index}` });
    await times(220, save("before"));
    const commits = watch(`after: ${start}`);
    await times(40, save("during"));
    for (let revision = start + 1; revision <= start + 260; revision++)
      expect(await commits.next()).toEqual({ revision });
  });

  it("tells who changed what, and why", async () => {
    const project = await scene.project();
    const { revision } = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t1", model: "haiku", note: "Cheaper." });
    const fields =
      "actor note changes { totalCount nodes { kind action projectKey listKey taskKey differences { path before after } } }";
    const commits = watch(`after: ${revision - 1}`, fields);
    expect((await commits.next()).changes.nodes[0].differences).toEqual([
      { path: "/model", before: null, after: "opus" },
    ]);
    expect(await commits.next()).toEqual({
      actor: "admin",
      note: "Cheaper.",
      changes: {
        totalCount: 1,
        nodes: [
          {
            kind: "OVERRIDE",
            action: "UPDATED",
            projectKey: project,
            listKey: "inbox",
            taskKey: "t1",
            differences: [{ path: "/model", before: "opus", after: "haiku" }],
          },
        ],
      },
    });
  });

  it("narrows to a project with the global changes, or to a list, task, blueprint or kind", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const after = await scene.revision();
    const revisionOf = async (name, input) => (await scene.write(name, input)).revision;
    await scene.write("setListOverride", { project: other, list: "inbox", model: "opus" });
    const global = (await scene.setGlobal({ model: "opus" })).revision;
    const list = await revisionOf("setListOverride", { project, list: "inbox", model: "opus" });
    const task = await revisionOf("setTaskOverride", { project, task: "t1", model: "opus" });
    const toggle = await revisionOf("setAgentEnabled", { project, blueprint: "judge", enabled: false });
    const moved = await revisionOf("saveTask", { project, key: "t1", list: null });

    for (const [filter, expected] of [
      ["", [global, list, task, toggle, moved]],
      ['list: "inbox"', [list, task, moved]],
      ['task: "t1"', [task, moved]],
      ['blueprint: "judge"', [toggle]],
      ["kinds: [TASK]", [moved]],
    ]) {
      const commits = watch(`project: "${project}", after: ${after}, ${filter}`);
      for (const revision of expected) expect(await commits.next(), filter).toEqual({ revision });
    }
  });

  it("delivers a project's deletion whole and then ends, and replays none of it for a new project of that key", async () => {
    const beforeItsTime = await scene.revision();
    const project = await scene.project();
    const { revision } = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const commits = watch(`project: "${project}", after: ${revision - 1}`, KEYS);
    await commits.next();
    await scene.write("deleteProject", { key: project, force: true });
    const deleted = (kind, listKey, taskKey) => ({
      kind,
      action: "DELETED",
      projectKey: project,
      listKey,
      taskKey,
    });
    expect((await commits.next()).changes.nodes).toEqual([
      deleted("PROJECT", null, null),
      deleted("LIST", "inbox", null),
      deleted("TASK", "inbox", "t1"),
      deleted("OVERRIDE", "inbox", "t1"),
    ]);
    await expect(commits.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));

    const created = await scene.write("saveProject", { key: project });
    await expect(watch(`project: "${project}", after: ${revision}`).next()).rejects.toMatchObject(
      endsWith("UNKNOWN_REVISION"),
    );
    expect(await watch(`project: "${project}", after: ${beforeItsTime}`).next()).toEqual({
      revision: created.revision,
    });
  });

  it("refuses a revision that this database never issued", async () => {
    await expect(watch("after: 9000000000").next()).rejects.toMatchObject(endsWith("UNKNOWN_REVISION"));
  });
});
