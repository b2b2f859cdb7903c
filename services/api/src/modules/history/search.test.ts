import { describe, expect, it } from "vitest";
import { ownScene, sharedScene, times } from "../../../test/scene.ts";

const scene = sharedScene();

const HISTORY = `query (
  $project: ID, $task: ID, $kinds: [ChangeKind!], $includeInherited: Boolean,
  $search: String, $actor: String, $since: DateTime, $until: DateTime, $first: Int, $after: String
) {
  history(
    project: $project, task: $task, kinds: $kinds, includeInherited: $includeInherited,
    search: $search, actor: $actor, since: $since, until: $until, first: $first, after: $after
  ) {
    totalCount pageInfo { hasNextPage endCursor }
    nodes { revision at changes { totalCount nodes { taskKey } } }
  }
}`;

const history = async (filter, caller = scene) => (await caller.query(HISTORY, filter)).history;
const revisions = async (filter, caller) => (await history(filter, caller)).nodes.map((it) => it.revision);
const written = async (name, input, caller = scene) => (await caller.write(name, input)).revision;

describe("searching the history", () => {
  it("finds words in notes, authors and keys, in any case and without accents, across pages", async () => {
    const project = await scene.project();
    const zoe = await scene.as({ name: "Zoë Müller", role: "EDITOR" });
    const noted = await written("saveTask", { project, key: "a", note: "Für Genève (50%)" });
    const keyed = await written("saveTask", { project, key: "geneve" });
    const hers = await written("saveTask", { project, key: "b", note: "Admin asked" }, zoe);

    expect(await revisions({ project, search: "GENEVE" })).toEqual([keyed, noted]);
    expect(await revisions({ project, search: "admin fur (50%)" })).toEqual([noted]);
    expect(await revisions({ project, search: "muller" })).toEqual([hers]);
    expect(await revisions({ project, actor: "zoe" })).toEqual([hers]);
    expect(await revisions({ project, actor: "admin", search: "asked" })).toEqual([]);
    const first = await history({ project, search: "genève", first: 1 });
    expect([first.totalCount, first.pageInfo.hasNextPage]).toEqual([2, true]);
    expect(await revisions({ project, search: "genève", after: first.pageInfo.endCursor })).toEqual([noted]);
  });

  it("cuts a commit down to the changes whose keys match", async () => {
    const project = await scene.project();
    await times(3, (index) => scene.write("saveTask", { project, key: `job${index}`, list: "inbox" }));
    await scene.write("deleteList", { project, key: "inbox", force: true });
    const { nodes } = await history({ project, search: "job1", first: 1 });
    expect(nodes[0].changes).toEqual({ totalCount: 1, nodes: [{ taskKey: "job1" }] });
  });

  it("narrows to a span of time", async () => {
    const project = await scene.project();
    const { nodes } = await history({ project });
    const { at } = nodes[1];
    const where = (test) => nodes.filter(test).map((it) => it.revision);
    expect(await revisions({ project, since: at })).toEqual(where((it) => it.at >= at));
    expect(await revisions({ project, until: at })).toEqual(where((it) => it.at < at));
    expect(await revisions({ project, since: at, search: project })).toEqual(where((it) => it.at >= at));
    expect(await revisions({ project, since: at, until: at })).toEqual([]);
  });

  it("reads on through a long log and over a gap, and counts as costly", async () => {
    const long = await ownScene();
    const oldest = await written("saveProject", { key: "shop", note: "needle" }, long);
    await long.reins.sql(`
      insert into reins.commits select n, now(), 'bot', case when n % 1000 = 0 then 'needle' end, 1
        from generate_series(1000000001, 1000006000) n;
      insert into reins.changes (revision, position, kind, record_id, blueprint_key)
        select n, 0, 'BLUEPRINT', 'hay', 'hay' from generate_series(1000000001, 1000006000) n`);
    const needles = [6, 5, 4, 3, 2, 1].map((thousands) => 1e9 + thousands * 1000);
    expect(await revisions({ search: "needle" }, long)).toEqual([...needles, oldest]);

    const many = (args) =>
      `{ ${Array.from({ length: 13 }, (_, n) => `h${n}: history(first: 1, ${args}) { nodes { at } }`).join(" ")} }`;
    expect((await scene.reins.request(many("search: null"))).errors).toBeUndefined();
    expect((await scene.reins.request(many('search: "x"'))).errors[0].extensions.code).toBe("LIMIT_EXCEEDED");
  });

  it("matches nothing that the token can't read", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const limited = await scene.as({ role: "VIEWER", projects: [project], hidePrompts: false });
    const customer = await scene.as({ role: "VIEWER", projects: [project], hidePrompts: true });
    const viewer = await scene.as({ role: "VIEWER" });
    const { key: blueprint } = await scene.register({ path: "sent.md", prompt: "Help." });
    const global = await written("saveProfile", { blueprint, instructions: "classified", note: "staff" });
    const own = await written("saveProfile", { project, blueprint, note: "staff" });
    await scene.write("saveProfile", { project: other, blueprint, note: "staff" });
    const both = await written("deleteBlueprint", { key: blueprint, force: true, note: "everywhere" });

    expect(await revisions({ search: "staff" }, limited)).toEqual([own, global]);
    expect(await revisions({ search: "staff" }, customer)).toEqual([own]);
    expect(await revisions({ search: "everywhere" }, viewer)).toEqual([both]);
    for (const search of ["everywhere", "classified", other])
      expect(await history({ search }, limited)).toMatchObject({ totalCount: 0, nodes: [] });
  });
});

it("a task's history has the changes of the profiles that it used at the time, and no others", async () => {
  const [project, other] = [await scene.project(), await scene.project()];
  const [{ key: blueprint }, { key: rival }] = [await scene.register(), await scene.register()];
  const task = { project, task: "t1" };
  const expected = [];
  const profile = async (reaches, input) => {
    const revision = await written("saveProfile", { blueprint, name: `${Math.random()}`, ...input });
    if (reaches) expected.unshift(revision);
  };

  await profile(false, {});
  const lists = [await written("setListOverride", { project, list: "inbox", agent: { blueprint } })];
  await profile(true, {});
  await profile(true, { project });
  await profile(false, { project: other });
  await profile(false, { key: "fast" });
  await profile(false, { blueprint: rival });
  await profile(true, { key: "fast", isDefault: true });
  await profile(false, {});
  await profile(false, { project, key: "slow" });
  await scene.write("setTaskOverride", { ...task, agent: { blueprint, profile: "slow" } });
  await profile(false, { project });
  await profile(true, { project, key: "slow" });
  expected.unshift(await written("deleteProfile", { project, blueprint, key: "slow", force: true }));
  lists.push(
    await written("setListOverride", {
      project,
      list: "inbox",
      agent: { blueprint: rival },
      locks: ["/agent"],
    }),
  );
  await profile(true, { blueprint: rival });
  await profile(false, { project });
  await scene.write("deleteTask", { project, key: "t1" });
  await profile(false, { blueprint: rival });

  const filter = { ...task, includeInherited: true };
  expect(await revisions({ ...filter, kinds: ["PROFILE"] })).toEqual(expected);
  const own = await revisions(task);
  const all = await history(filter);
  expect(all.nodes.map((it) => it.revision)).toEqual([...own, ...lists, ...expected].sort((a, b) => b - a));
  expect(all.totalCount).toBe(own.length + lists.length + expected.length);
  expect(await revisions({ ...filter, search: "slow" })).toEqual(expected.slice(1, 3));
});

it("a task's history has the overrides that it inherited from, of each list while it was in it", async () => {
  const [project, other] = [await scene.project(), await scene.project()];
  const expected = [];
  const change = async (reaches, mutation, input) => {
    const revision = await written(mutation, { instructions: `${Math.random()}`, ...input });
    if (reaches) expected.unshift(revision);
  };

  await scene.write("saveList", { project, key: "later" });
  await change(true, "setListOverride", { project, list: "inbox" });
  await change(false, "setListOverride", { project, list: "later" });
  await change(true, "setProjectOverride", { project });
  await change(false, "setProjectOverride", { project: other });
  await change(true, "setGlobalOverride", {});
  await scene.write("saveTask", { project, key: "t1", list: "later" });
  await change(false, "setListOverride", { project, list: "inbox" });
  await change(true, "setListOverride", { project, list: "later" });
  await scene.write("deleteTask", { project, key: "t1" });
  await change(false, "setProjectOverride", { project });

  const filter = { project, task: "t1", kinds: ["OVERRIDE"] };
  expect(await revisions({ ...filter, includeInherited: true })).toEqual(expected);
  expect(await revisions(filter)).toEqual([]);
});
