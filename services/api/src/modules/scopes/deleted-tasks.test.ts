import { describe, expect, it } from "vitest";
import { endsWith, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

async function stored(project, key = "t1") {
  const fields = "title running list { key } override { model }";
  return (await scene.query(`{ project(key: "${project}") { task(key: "${key}") { ${fields} } } }`)).project
    .task;
}

async function expectDeleted(project, more) {
  for (const name of ["startRun", "setTaskOverride"]) {
    expect(await scene.refusal(name, { project, task: "t1", ...more }), name).toEqual({
      code: "NOT_FOUND",
      path: "/task",
      message: `Task "t1" was deleted from project "${project}". To bring it back, use saveTask or syncBoard, or revert its deletion.`,
    });
  }
}

/** A project whose task `t1` has been deleted, and the revision of that. */
async function afterDeletion() {
  const project = await scene.project();
  return { project, ...(await scene.write("deleteTask", { project, key: "t1" })) };
}

describe("a deleted task", () => {
  it.each(
    Object.entries({
      deleteTask: (project) => scene.write("deleteTask", { project, key: "t1" }),
      "deleting its list": (project) => scene.write("deleteList", { project, key: "inbox", force: true }),
      "a release that deletes its list": async (project) =>
        scene.write("releaseProposal", {
          proposal: await scene.propose({}, ["deleteList", { project, key: "inbox", force: true }]),
        }),
      pruning: (project) => scene.write("syncBoard", { project, lists: [], tasks: [], prune: true }),
      "a revert of saveTask": async () => scene.write("revert", { revision: await scene.revision() }),
    }),
  )("can't be run or overridden after %s", async (_way, remove) => {
    const project = await scene.project();
    await remove(project);
    await expectDeleted(project);
    await expectDeleted(project, { list: "inbox" });
    await scene.write("startRun", { project, task: "never-stored" });
  });

  it.each(
    Object.entries({
      saveTask: ({ project }) => ({ project, key: "t1", list: "inbox" }),
      syncBoard: ({ project }) => ({ project, lists: [], tasks: [{ key: "t1", list: "inbox" }] }),
      revert: ({ revision }) => ({ revision }),
    }),
  )("comes back by %s", async (name, inputFor) => {
    const { project, revision } = await afterDeletion();
    await scene.write(name, inputFor({ project, revision }));
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const { run } = await scene.write("startRun", { project, task: "t1" }, "run { listKey }");
    expect(run).toEqual({ listKey: "inbox" });
  });

  it("is warned of when a save brings it back without saying its list", async () => {
    const { project } = await afterDeletion();
    const warningsOf = async (key) =>
      (await scene.write("saveTask", { project, key, title: "Late" })).warnings;
    expect(await warningsOf("t1")).toMatchObject([{ code: "TASK_DELETED", path: "/list" }]);
    expect(await warningsOf("never-stored")).toEqual([]);
  });

  it("reads as one that was never stored, and a run that it had can still be recorded", async () => {
    const project = await scene.project();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    const late = await scene.recordable({ project, task: "t1" });
    await scene.write("deleteTask", { project, key: "t1" });

    for (const list of [undefined, "inbox"]) {
      const never = await scene.config({ project, list, task: "never-stored" }, "hash");
      expect(await scene.config({ project, list, task: "t1" }, "hash")).toEqual(never);
    }
    const { runs } = await scene.write("recordRuns", { runs: [late] }, "runs { listKey model }");
    expect([runs, await stored(project)]).toEqual([[{ listKey: "inbox", model: "opus" }], null]);
    await expectDeleted(project);
  });

  it("is left out of an apply with its override, also with overwrite", async () => {
    const project = await scene.project();
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const document = await scene.exported({ project });
    document.projects[project].tasks.added = { list: "inbox" };
    await scene.write("deleteTask", { project, key: "t1" });

    for (const overwrite of [false, true]) {
      const { warnings } = await scene.write("applyConfig", { document, overwrite });
      expect(warnings).toMatchObject([
        { code: "TASK_DELETED", path: `/document/projects/${project}/tasks/t1` },
      ]);
    }
    expect([await stored(project), await stored(project, "added")]).toMatchObject([
      null,
      { list: { key: "inbox" } },
    ]);
  });

  it("stays so when its project is brought back, and not in a project made anew", async () => {
    const { project } = await afterDeletion();
    const remove = () => scene.write("deleteProject", { key: project, force: true });
    await scene.write("revert", { revision: (await remove()).revision });
    await expectDeleted(project);

    await remove();
    await scene.write("saveProject", { key: project });
    await scene.write("startRun", { project, task: "t1" });
  });
});

describe("a revert of the override that stored a task", () => {
  it("leaves the task as never stored", async () => {
    const project = await scene.project();
    const override = () =>
      scene.write("setTaskOverride", { project, task: "new", list: "inbox", model: "opus" });
    const undone = await scene.write("revert", { revision: (await override()).revision });
    expect(await stored(project, "new")).toBeNull();

    const redone = await scene.write("revert", { revision: undone.revision });
    expect(await stored(project, "new")).toMatchObject({ override: { model: "opus" } });
    await scene.write("revert", { revision: redone.revision });
    await override();
  });

  it("leaves it deleted, if it was before", async () => {
    const project = await scene.project();
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const deletion = await scene.write("deleteTask", { project, key: "t1" });
    const undone = await scene.write("revert", { revision: deletion.revision });
    await scene.write("revert", { revision: undone.revision });
    await expectDeleted(project);
  });
});

describe("deleteTask with force", () => {
  it("cancels the task's run, which its worker learns on renewing or on starting it again", async () => {
    const project = await scene.project();
    const editor = await scene.as({ role: "EDITOR", projects: [project] });
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    const start = { project, task: "t1", idempotencyKey: "once" };
    const { run } = await scene.write("startRun", start, "run { id }");
    expect(await editor.refusal("deleteTask", { project, key: "t1" })).toMatchObject({
      code: "TASK_RUNNING",
    });

    await editor.write("deleteTask", { project, key: "t1", force: true });
    expect(await stored(project)).toBeNull();
    expect(await scene.refusal("renewRun", run)).toMatchObject({ code: "LEASE_LOST" });
    expect((await scene.write("startRun", start, "run { id status }")).run).toEqual({
      ...run,
      status: "CANCELLED",
    });
  });
});

describe("a deleted project's runs", () => {
  it("are listed and counted for those who may read its history, until its key is used again", async () => {
    const project = await scene.project();
    const own = await scene.token({ role: "VIEWER", projects: [project] });
    const other = await scene.token({ role: "VIEWER", projects: [await scene.project()] });
    await scene.record({ project, task: "t1" });
    await scene.write("deleteProject", { key: project, force: true });

    const fields = [`runs(project: "${project}") { totalCount }`, `runStats(project: "${project}") { runs }`];
    const counts = (runs) => ({ runs: { totalCount: runs }, runStats: [{ runs }] });
    for (const reader of [scene, own.scene]) expect(await reader.query(`{ ${fields} }`)).toEqual(counts(1));
    for (const field of fields)
      expect(await scene.reins.request(`{ ${field} }`, {}, { token: other.secret })).toMatchObject(
        endsWith("NOT_FOUND"),
      );

    await scene.write("saveProject", { key: project });
    expect(await scene.query(`{ ${fields} }`)).toEqual(counts(0));
    expect(await scene.reins.request(`{ ${fields[0]} }`, {}, { token: own.secret })).toMatchObject(
      endsWith("NOT_FOUND"),
    );
  });
});
