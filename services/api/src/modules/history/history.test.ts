import { describe, expect, it } from "vitest";
import { sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const HISTORY = `query ($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $kinds: [ChangeKind!], $first: Int, $after: String) {
  history(project: $project, list: $list, task: $task, blueprint: $blueprint, profile: $profile, kinds: $kinds, first: $first, after: $after) {
    totalCount pageInfo { hasNextPage endCursor }
    nodes { revision actor note changes { totalCount nodes { kind action projectKey taskKey differences { path before after } } } }
  }
}`;
const COMMIT = `query ($revision: Revision!, $first: Int, $after: String) {
  commit(revision: $revision) {
    revision at note
    changes(first: $first, after: $after) { totalCount nodes { kind taskKey } pageInfo { hasNextPage endCursor } }
  }
}`;

const history = async (filter, caller = scene) => (await caller.query(HISTORY, filter)).history;
const revisions = async (filter, caller) => (await history(filter, caller)).nodes.map((it) => it.revision);
const commit = async (variables, caller = scene) => (await caller.query(COMMIT, variables)).commit;
const written = async (name, input) => (await scene.write(name, input)).revision;

describe("history", () => {
  it("says who changed what and why, newest first", async () => {
    const project = await scene.project();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    const revision = await written("setListOverride", {
      project,
      list: "inbox",
      model: "haiku",
      note: "Cheaper",
    });
    const { nodes, totalCount } = await history({ project, list: "inbox" });
    expect(totalCount).toBe(4);
    expect(nodes[0]).toEqual({
      revision,
      actor: "admin",
      note: "Cheaper",
      changes: {
        totalCount: 1,
        nodes: [
          {
            kind: "OVERRIDE",
            action: "UPDATED",
            projectKey: project,
            taskKey: null,
            differences: [{ path: "/model", before: "opus", after: "haiku" }],
          },
        ],
      },
    });
  });

  it("narrows by place, agent, profile and kind, and shows runs only on request", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const { key: blueprint } = await scene.register();
    const registered = await scene.revision();
    await scene.write("saveList", { project, key: "later" });
    const shared = await written("saveProfile", { blueprint, key: "fast" });
    const own = await written("saveProfile", { project, blueprint, key: "slow" });
    const foreign = await written("saveProfile", { project: other, blueprint, key: "fast" });
    const created = await written("setTaskOverride", { project, task: "t2", list: "later", model: "opus" });
    const moved = await written("saveTask", { project, key: "t2", list: "inbox" });
    const run = await written("startRun", { project, task: "t2" });

    expect(await revisions({ project, first: 5 })).toEqual([moved, created, own, shared, registered + 1]);
    expect(await revisions({ project, task: "t2" })).toEqual([moved, created]);
    expect(await revisions({ project, list: "later" })).toEqual([moved, created, registered + 1]);
    expect(await revisions({ blueprint })).toEqual([foreign, own, shared, registered]);
    expect(await revisions({ project, blueprint })).toEqual([own, shared, registered]);
    expect(await revisions({ blueprint, profile: "fast" })).toEqual([foreign, shared]);
    expect(await revisions({ project, task: "t2", kinds: ["RUN", "OVERRIDE"] })).toEqual([run, created]);
    expect(await revisions({ first: 1 })).toEqual([moved]);
    expect(await revisions({ kinds: [] })).toEqual([]);
    const { nodes } = await history({ project, task: "t2", kinds: ["OVERRIDE"] });
    expect(nodes[0].changes).toMatchObject({ totalCount: 1, nodes: [{ kind: "OVERRIDE" }] });
  });

  it("pages through small and large commits, and the changes of one, missing nothing", async () => {
    const project = await scene.project();
    const keys = await times(45, (index) => `task-${index}`);
    const saved = await times(45, (index) =>
      written("setTaskOverride", { project, task: keys[index], list: "inbox", model: "opus" }),
    );
    const deletion = await written("deleteList", { project, key: "inbox", force: true });

    const filter = { project, list: "inbox", kinds: ["OVERRIDE"] };
    const first = await history({ ...filter, first: 40 });
    const second = await history({ ...filter, after: first.pageInfo.endCursor });
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage, first.totalCount]).toEqual([
      true,
      false,
      46,
    ]);
    expect([...first.nodes, ...second.nodes].map((it) => it.revision)).toEqual([
      deletion,
      ...saved.sort((a, b) => b - a),
    ]);

    const start = (await commit({ revision: deletion, first: 50 })).changes;
    const rest = (await commit({ revision: deletion, after: start.pageInfo.endCursor })).changes;
    expect([start.totalCount, start.nodes.length, rest.pageInfo.hasNextPage]).toEqual([92, 50, false]);
    expect(new Set([...start.nodes, ...rest.nodes].map((it) => it.kind + it.taskKey)).size).toBe(92);
  });

  it("keeps a deleted project's until its key is used again", async () => {
    const project = await scene.project();
    const deletion = await written("deleteProject", { key: project, force: true });
    expect(await revisions({ project, first: 1 })).toEqual([deletion]);
    const creation = await written("saveProject", { key: project });
    expect(await revisions({ project, kinds: ["PROJECT", "LIST"] })).toEqual([creation]);
  });

  it.each([
    [{ project: "nowhere" }, "NOT_FOUND"],
    [{ task: "t1" }, "BAD_USER_INPUT"],
    [{ after: "nonsense" }, "BAD_USER_INPUT"],
    [{ first: 501 }, "LIMIT_EXCEEDED"],
  ])("refuses %j", async (filter, code) => {
    expect((await scene.reins.request(HISTORY, filter)).errors[0].extensions.code).toBe(code);
  });

  it("shows a limited token nothing of other projects", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const limited = await scene.as({ role: "VIEWER", projects: [project] });
    const minted = await scene.revision();
    const { key: blueprint } = await scene.register({ path: "sent.md", prompt: "Help." });
    await scene.write("saveProfile", { project, blueprint });
    const hidden = await written("saveProfile", { project: other, blueprint });
    const both = await written("deleteBlueprint", { key: blueprint, force: true, note: `Also in ${other}` });

    const seen = await history({ blueprint }, limited);
    expect(seen.totalCount).toBe(3);
    expect(seen.nodes[0]).toMatchObject({ revision: both, note: null, changes: { totalCount: 2 } });
    expect((await commit({ revision: both })).note).toContain(other);
    expect(JSON.stringify(await history({}, limited))).not.toContain(other);
    expect(await revisions({ kinds: ["TOKEN"] }, limited)).toEqual([]);
    expect(await revisions({ kinds: ["TOKEN"], first: 1 })).toEqual([minted]);
    expect([
      await commit({ revision: hidden }, limited),
      await commit({ revision: minted }, limited),
    ]).toEqual([null, null]);
    const { errors } = await scene.reins.request(HISTORY, { project: other }, limited.options);
    expect(errors[0].extensions.code).toBe("NOT_FOUND");
  });
});

it("finds the revision that was in force at a time", async () => {
  const revision = await written("saveProject", { key: "timed" });
  const { at } = await commit({ revision });
  const revisionAt = async (time) =>
    (await scene.query("query ($at: DateTime) { revision(at: $at) }", { at: new Date(time).toISOString() }))
      .revision;
  expect(await revisionAt(at)).toBe(revision);
  expect(await revisionAt(Date.parse(at) - 1)).toBeLessThan(revision);
  expect(await revisionAt("0001-01-01T00:00:00Z")).toBe(0);
  expect(await revisionAt("9999-01-01T00:00:00Z")).toBe(revision);
  expect([await commit({ revision: 0 }), await commit({ revision: revision + 1 })]).toEqual([null, null]);
});
