import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { Copy, listRecords } from "../../../test/copies.ts";
import { eraseProject, markedProject, registerVault, SITE, untilErased } from "../../../test/erasing.ts";
import { furnish } from "../../../test/every-field.ts";
import { endsWith, objectOf, sharedScene } from "../../../test/scene.ts";
import { kinds } from "../index.ts";

const scene = sharedScene({ ...SITE, env: { ...SITE.env, REINS_TOKEN_BUDGET_MB: "2" } });
const EVERY_KIND = kinds.names.filter((name) => name !== "RUN");

const recordsOf = async (args, reader = scene) => [...(await listRecords(reader, args)).records.values()];
const errorOf = async (query) => (await scene.reins.request(query)).errors[0];
const tasks = (count) => Array.from({ length: count }, (_, index) => ({ key: `t${index}` }));

async function lastRecord(revision) {
  const { commit } = await scene.query(`{ commit(revision: ${revision}) { changes { nodes { record } } } }`);
  return commit.changes.nodes.at(-1).record;
}

describe("a record", () => {
  it("has the keys that name it, and the same shape in records and in a change", async () => {
    const project = await scene.project();
    const { revision } = await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    await scene.write("saveTask", { project, key: "t1", list: null, title: "Fix it" });

    const [task, override] = (await recordsOf({ project, kinds: ["TASK", "OVERRIDE"] })).slice(0, 2);
    expect(task).toEqual({ project, list: null, task: "t1", title: "Fix it" });
    expect(override).toMatchObject({ project, list: null, task: "t1", model: "opus", agent: null });
    expect(await lastRecord(revision)).toEqual(override);
  });

  it("names the model of an updated replacement, and of a price", async () => {
    await scene.write("replaceModel", { from: "old", to: "sonnet" });
    const replaced = await scene.write("replaceModel", { from: "old", to: "opus" });
    expect(await lastRecord(replaced.revision)).toEqual({ from: "old", to: "opus" });
    await scene.write("setModelPrice", { model: "opus", price: { input: 1, output: 2 } });
    expect(await recordsOf({ kinds: ["MODEL_PRICE"] })).toEqual([
      { model: "opus", input: 1, cachedInput: null, output: 2 },
    ]);
  });

  it("tells a null that was set from a value that wasn't, and keeps an empty object", async () => {
    const settingsSchema = objectOf({ limit: { type: ["integer", "null"] }, headers: { type: "object" } });
    const { key: blueprint } = await scene.register({ settingsSchema });
    const save = async (values) =>
      (await lastRecord((await scene.write("saveProfile", { blueprint, values })).revision)).values;
    expect(await save({ set: { limit: null } })).toEqual({ limit: null });
    expect(await save({ set: { headers: {} }, unset: ["/limit"] })).toEqual({ headers: {} });
    const { history } = await scene.query(
      "{ history(first: 1) { nodes { changes { nodes { differences { path after } } } } } }",
    );
    expect(history.nodes[0].changes.nodes[0].differences).toEqual([
      { path: "/values/headers", after: {} },
      { path: "/values/limit", after: null },
    ]);
  });

  it("holds all that a blueprint defines, but no prompt that is hidden and no secret", async () => {
    const project = await scene.project();
    const schema = (writeOnly) =>
      objectOf({ apiKey: { type: "string", writeOnly: true }, later: { type: "string", writeOnly } });
    const { key } = await scene.register({ settingsSchema: schema(false) });
    await scene.write("saveProfile", {
      ...{ blueprint: key, instructions: "Staff only." },
      values: { set: { apiKey: "sk-live", later: "not yet secret" } },
    });
    const asOf = await scene.revision();
    await scene.register({ key, settingsSchema: schema(true) });

    const all = await recordsOf({ project, asOf });
    expect(all).toContainEqual(
      expect.objectContaining({ blueprint: "coder", prompt: "You code for {{text}}." }),
    );
    expect(JSON.stringify(all)).toContain("Staff only.");
    expect(JSON.stringify(all)).not.toMatch(/sk-live|not yet secret/);
    const customer = await scene.as({ role: "EDITOR", projects: [project] });
    const shown = await recordsOf({}, customer);
    expect(shown).toContainEqual(
      expect.objectContaining({ blueprint: "coder", prompt: null, frontMatter: null }),
    );
    expect(JSON.stringify(shown)).not.toMatch(/You code|Staff only/);
  });
});

describe("records", () => {
  it("keeps the revision of its first page, whatever is written between pages", async () => {
    const project = await scene.project();
    await scene.write("syncBoard", { project, lists: [], tasks: tasks(9) });
    const before = await listRecords(scene, { project, kinds: ["LIST", "TASK"] });

    let round = 0;
    const paged = await listRecords(scene, { project, kinds: ["LIST", "TASK"], first: 2 }, () =>
      scene.write("syncBoard", {
        ...{ project, lists: [], prune: true },
        tasks: [{ key: `t${++round}5` }, { key: "t8", title: `Round ${round}` }],
      }),
    );
    expect(paged).toEqual(before);
    expect(before.records.size).toBe(10);
    expect(await listRecords(scene, { project, kinds: ["LIST", "TASK"], asOf: before.revision })).toEqual(
      before,
    );
  });

  it("lists a deleted project as it was, and not the next one with its key", async () => {
    const project = await scene.project();
    const before = await listRecords(scene, { project });
    await scene.write("deleteProject", { key: project, force: true });
    expect(await errorOf(`{ records(project: "${project}") { revision } }`)).toMatchObject({
      extensions: { code: "NOT_FOUND" },
    });
    await scene.write("saveProject", { key: project, name: "Another" });
    expect(await listRecords(scene, { project, asOf: before.revision })).toEqual(before);
  });

  it("shows a limited token its own projects and what is global, and no token", async () => {
    const [own, other] = [await scene.project(), await scene.project()];
    const customer = await scene.as({ role: "VIEWER", projects: [own] });
    const shown = await recordsOf({ kinds: EVERY_KIND }, customer);
    expect(new Set(shown.map(({ project }) => project ?? null))).toEqual(new Set([null, own]));
    expect(shown.filter(({ role }) => role)).toEqual([]);
    await expect(recordsOf({ project: other }, customer)).rejects.toMatchObject(endsWith("NOT_FOUND"));
  });

  it.each([
    ["kinds: [RUN]", "BAD_USER_INPUT", "runs query"],
    ['after: "nonsense"', "BAD_USER_INPUT", "isn't a cursor of records"],
    ["asOf: 999999999", "UNKNOWN_REVISION", "999999999"],
    ["first: 501", "LIMIT_EXCEEDED", "500"],
  ])("refuses %s", async (args, code, words) => {
    expect(await errorOf(`{ records(${args}) { revision } }`)).toMatchObject({
      extensions: { code },
      message: expect.stringContaining(words),
    });
  });

  it("refuses a cursor of another revision than asOf", async () => {
    await scene.project();
    const { records } = await scene.query("{ records(first: 1) { revision pageInfo { endCursor } } }");
    const args = `asOf: ${records.revision - 1}, after: "${records.pageInfo.endCursor}"`;
    expect((await errorOf(`{ records(${args}) { revision } }`)).message).toContain("Leave it out.");
  });
});

describe("a copy", () => {
  it("hears of each record of a project that was deleted while it was away, and then ends", async () => {
    const project = `shop-${randomUUID()}`;
    await furnish(scene, project, "text");
    const copy = await Copy.start(scene, { project });
    const { revision } = await scene.write("deleteProject", { key: project, force: true });

    await copy.connect().reach(revision);
    expect([...copy.records.values()].filter((record) => record.project)).toEqual([]);
    await expect(copy.commits.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
  });

  it("forgets an erased project, also what was deleted in commits that it never got", async () => {
    const [project, marker] = [`shop-${randomUUID()}`, "zebrafinch"];
    await registerVault(scene);
    await markedProject(scene, project, marker);
    const [all, ofProject] = [
      await Copy.start(scene, { kinds: EVERY_KIND }),
      await Copy.start(scene, { project }),
    ];
    expect(JSON.stringify([...all.records])).toContain(marker);
    await scene.write("deleteTask", { project, key: `${marker} of a customer` });
    await eraseProject(scene, project);
    await untilErased(scene);
    await ofProject.connect().reach(await scene.revision());
    // A second erasure takes the first one's deletions out of the log.
    const { revision } = await eraseProject(scene, project);
    await untilErased(scene);

    await all.connect().reach(revision);
    expect(all.records).toEqual((await listRecords(scene, { kinds: EVERY_KIND })).records);
    expect(JSON.stringify([...all.records, ...ofProject.records])).not.toContain(marker);
    const { history } = await scene.query("{ history(first: 1) { nodes { changes { nodes { kind } } } } }");
    expect(new Set(history.nodes[0].changes.nodes.map(({ kind }) => kind))).toEqual(new Set(["PROJECT"]));
  });

  it("keeps a webhook that has the key of one that an erased project had", async () => {
    const [erased, kept] = [await scene.project(), await scene.project()];
    const hook = { key: "audit", url: scene.reins.url, enabled: false };
    await scene.write("saveWebhook", { ...hook, project: erased });
    await scene.write("deleteWebhook", { key: hook.key });
    await scene.write("saveWebhook", { ...hook, project: kept });
    const copy = await Copy.start(scene, { kinds: ["WEBHOOK", "PROJECT"] });
    await eraseProject(scene, erased);
    await copy.connect().reach(await scene.revision());
    expect([...copy.records.values()]).toContainEqual(
      expect.objectContaining({ webhook: "audit", project: kept }),
    );
  });

  it("goes on past a project's deletion that has been reverted", async () => {
    const project = await scene.project();
    const copy = await Copy.start(scene, { project });
    const before = new Map(copy.records);
    const { revision } = await scene.write("deleteProject", { key: project, force: true });
    await scene.write("revert", { revision });
    await copy.connect().reach(await scene.revision());
    expect(copy.records).toEqual(before);
  });

  it("finds in `commit` the same project as in its events, where an earlier one had the key", async () => {
    const project = `shop-${randomUUID()}`;
    const copy = Object.assign(await Copy.start(scene), { filter: { project } });
    const snippets = Object.fromEntries(tasks(5).map(({ key }) => [key, { text: key }]));
    await scene.write("saveProject", { key: project });
    const document = { format: 1, global: { snippets }, projects: { [project]: { lists: { earlier: {} } } } };
    await scene.write("applyConfig", { document });
    await scene.write("deleteProject", { key: project, force: true });
    await scene.project(project);
    await copy.connect().reach(await scene.revision());
    expect(copy.records).toEqual((await listRecords(scene)).records);
  });

  it("is told that a page can never fit its budget, and not to wait for room", async () => {
    const project = await scene.project();
    const customer = await scene.as({ role: "VIEWER", projects: [project] });
    const titled = tasks(500).map((task) => ({ ...task, title: task.key.padEnd(4000, ".") }));
    const { revision } = await scene.write("syncBoard", { project, lists: [], tasks: titled });
    await scene.write("syncBoard", { project, lists: [], tasks: tasks(5000) });

    const page = "first: 500) { nodes { record } }";
    const event = customer
      .subscribe(`subscription { changes(after: ${revision - 1}) { changes(${page} } }`)
      .next();
    for (const answer of [customer.query(`{ records(asOf: ${revision}, ${page} }`), event].map((it) =>
      it.catch((error) => error),
    )) {
      expect((await answer).errors.map(({ extensions }) => extensions)).toEqual([{ code: "LIMIT_EXCEEDED" }]);
    }
  });

  it("misses nothing of a commit that an erasure cuts down between two pages", async () => {
    const [erased, kept] = ["a", "b"].map((name) => `${name}-${randomUUID()}`);
    const board = { tasks: Object.fromEntries(tasks(4).map(({ key }) => [key, {}])) };
    const document = { format: 1, projects: { [erased]: board, [kept]: board } };
    const { revision } = await scene.write("applyConfig", { document });
    const page = async (after) => {
      const query = `query ($after: String) { commit(revision: ${revision}, kinds: [TASK]) {
        changes(first: 4, after: $after) { nodes { projectKey taskKey } pageInfo { endCursor } } } }`;
      return (await scene.query(query, { after })).commit.changes;
    };
    const first = await page();
    await eraseProject(scene, first.nodes[0].projectKey);
    expect((await page(first.pageInfo.endCursor)).nodes.map(({ taskKey }) => taskKey)).toEqual(
      tasks(4).map(({ key }) => key),
    );
  });
});
