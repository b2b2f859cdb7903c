import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const COUNTS = "counts { kind projectKey created updated deleted }";
const HISTORY = `query ($project: ID, $list: ID, $task: ID, $kinds: [ChangeKind!], $search: String, $configOnly: Boolean, $revision: Revision) {
  history(project: $project, list: $list, task: $task, kinds: $kinds, search: $search, configOnly: $configOnly, revision: $revision, includeInherited: true) {
    nodes { note ${COUNTS} }
  }
}`;

const commits = async (filter, caller = scene) => (await caller.query(HISTORY, filter)).history.nodes;
const notes = async (filter) =>
  (await commits({ configOnly: true, ...filter })).flatMap((it) => it.note ?? []);

describe("history(configOnly:)", () => {
  it("leaves out the board's traffic, and keeps a list's settings and one task's moves", async () => {
    const project = await scene.project();
    const long = "/deep".repeat(300);
    for (const [note, name, input] of [
      ["new list", "saveList", { key: "done" }],
      ["folder", "saveList", { key: "inbox", workingDir: "/srv/shop" }],
      ["rename", "saveList", { key: "inbox", name: "New" }],
      ["commit type", "saveList", { key: "done", defaultCommitType: "fix" }],
      ["long folder", "saveList", { key: "done", workingDir: long }],
      ["longer folder", "saveList", { key: "done", workingDir: `${long}er` }],
      ["rename beside it", "saveList", { key: "done", name: "Done" }],
      ["retitle", "saveTask", { key: "t1", title: "Pay" }],
      ["move", "saveTask", { key: "t1", list: "done" }],
      ["model", "setTaskOverride", { task: "t1", model: "opus" }],
    ])
      await scene.write(name, { project, note, ...input });

    const ofDone = ["longer folder", "long folder", "commit type"];
    expect(await notes({ project })).toEqual(["model", ...ofDone, "folder"]);
    expect(await notes({})).toEqual(["model", ...ofDone, "folder"]);
    expect(await notes({ project, list: "done" })).toEqual(["model", ...ofDone]);
    expect(await notes({ project, task: "t1" })).toEqual(["model", "move"]);
    expect(await notes({ project, kinds: ["LIST", "TASK"] })).toEqual([...ofDone, "folder"]);
    expect(await notes({ project, search: "inbox" })).toEqual(["folder"]);
    expect(await notes({ project, configOnly: false })).toHaveLength(10);
  });
});

describe("a commit's counts", () => {
  it("are of the changes that were asked for, in a page and in a push", async () => {
    const project = await scene.project();
    await scene.write("setTaskOverride", { project, task: "t2", list: "inbox", model: "opus" });
    const after = await scene.revision();
    await scene.write("deleteList", { project, key: "inbox", force: true });

    const counted = (kind, created, updated, deleted) => ({
      kind,
      projectKey: project,
      created,
      updated,
      deleted,
    });
    const all = [counted("LIST", 0, 0, 1), counted("TASK", 0, 0, 2), counted("OVERRIDE", 0, 0, 1)];
    const [deletion, creation] = await commits({ project });
    expect(deletion.counts).toEqual(expect.arrayContaining(all));
    expect(creation.counts).toContainEqual(counted("TASK", 1, 0, 0));
    expect((await commits({ project, configOnly: true }))[0].counts).toEqual([all[2]]);
    expect((await commits({ project, task: "t2", search: "admin" }))[0].counts).toHaveLength(2);

    for (const search of [undefined, "t2"])
      expect(await commits({ project, search, revision: after })).toEqual([creation]);

    const pushes = scene.reins.subscribe(`subscription { changes(after: ${after}) { ${COUNTS} } }`);
    expect((await pushes.next()).changes.counts).toEqual(deletion.counts);
  });

  it("name no project for records of several", async () => {
    const document = { format: 1, projects: { north: { name: "North" }, south: { name: "South" } } };
    const { revision } = await scene.write("applyConfig", { document });
    const [{ counts }] = await commits({ revision });
    expect(counts).toEqual([{ kind: "PROJECT", projectKey: null, created: 2, updated: 0, deleted: 0 }]);
  });
});
