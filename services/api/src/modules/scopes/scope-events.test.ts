import { sized } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { registerVault } from "../../../test/erasing.ts";
import { randomWrites, setUpWorld } from "../../../test/random-writes.ts";
import { endsWith, ownScene, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for this test" } });

const CONFIG =
  "effectiveConfig { hash model systemPrompt values origins { path candidates { setIn { revision } } } }";
const PROFILE = "key model values problems { code } adapts { model } blueprint { version }";
const KEYS = "totalCount nodes { key revision }";
const PROJECT = `project {
  name allowedModels override { model updatedAt }
  lists { ${KEYS} }  named: lists(search: "SOON") { ${KEYS} }  list(key: "later") { name ${CONFIG} }
  tasks(first: 2) { ${KEYS} pageInfo { hasNextPage } }  task(key: "t1") { title running }
  found: tasks(search: "now fix") { ${KEYS} }  chosen: tasks(list: "inbox", keys: ["t1", "t3"]) { ${KEYS} }
  off: agents(enabled: false) { totalCount }  bees: agents(search: "BEE") { totalCount }
  agents(first: 5) { nodes {
    enabled blueprint { key prompt versions { number } } profile { ${PROFILE} } ${CONFIG}
    ownLayer { key profile { ${PROFILE} } beneath { hash } } } } }`;
const LIST = `name workingDir revision override { model instructions } ${CONFIG}`;
const FIELDS = { list: `${LIST} ${PROJECT}`, task: `title running list { ${LIST} } ${CONFIG} ${PROJECT}` };

describe("listUpdated and taskUpdated", () => {
  it("tell each step as its commit left it", async () => {
    const project = await scene.project();
    const after = await scene.revision();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t2", list: "inbox", model: "haiku" });
    await scene.write("saveList", { project, key: "inbox", name: "Inbox" });
    await scene.write("saveTask", { project, key: "t2", title: "Second" });
    await scene.write("deleteList", { project, key: "inbox", force: true });

    const scope = `project: "${project}", after: ${after}`;
    const lists = scene.subscribe(
      `subscription { listUpdated(${scope}) { key revision list { name override { model } } } }`,
    );
    expect([await lists.next(), await lists.next(), await lists.next()]).toEqual([
      { key: "inbox", revision: after + 1, list: { name: "inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 3, list: { name: "Inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 5, list: null },
    ]);
    const tasks = scene.subscribe(
      `subscription { taskUpdated(${scope}, task: "t2") { revision task { title override { model } } } }`,
    );
    expect([await tasks.next(), await tasks.next(), await tasks.next()]).toEqual([
      { revision: after + 2, task: { title: null, override: { model: "haiku" } } },
      { revision: after + 4, task: { title: "Second", override: { model: "haiku" } } },
      { revision: after + 5, task: null },
    ]);
  });

  it("replay every field as a read gave it at that revision", async () => {
    const own = await ownScene({ env: { REINS_BUILTIN_AGENTS: "false" } });
    const versions = await setUpWorld(own);
    const after = await own.revision();
    const reads = new Map();
    const writes = randomWrites({ seed: 3, count: sized(60, 300), versions, without: ["deleteProject"] });
    for (const [step, { name, input }] of writes.entries()) {
      await own.attempt(name, input);
      if (step % 10 !== 9) continue;
      const { revision } = await own.write("syncBoard", {
        ...{ project: "north", lists: [{ key: "inbox", name: `Now ${step}` }] },
        tasks: [{ key: "t1", title: `Fix ${step}` }],
      });
      const query = `{ project(key: "north") {
        list(key: "inbox") { ${FIELDS.list} } task(key: "t1") { ${FIELDS.task} } } }`;
      reads.set(revision, (await own.query(query)).project);
    }
    await own.write("deleteProject", { key: "north", force: true });

    for (const [name, key] of [
      ["list", "inbox"],
      ["task", "t1"],
    ]) {
      const events = own.subscribe(`subscription {
        ${name}Updated(project: "north", ${name}: "${key}", after: ${after}) { revision ${name} { ${FIELDS[name]} } } }`);
      const replayed = [];
      const readAll = async () => {
        for (;;) replayed.push(await events.next());
      };
      await expect(readAll()).rejects.toMatchObject(endsWith("NOT_FOUND"));
      const compared = replayed.filter(({ revision }) => reads.has(revision));
      for (const event of compared) expect(event[name]).toEqual(reads.get(event.revision)[name]);
      expect(compared).toHaveLength(reads.size);
    }
  });

  it("replay no setting that has become secret since, and open only the secrets that are still in force", async () => {
    const project = await scene.project();
    await registerVault(scene);
    const layer = { project, blueprint: "vault", isDefault: true };
    await scene.write("saveProfile", { ...layer, values: { set: { apiKey: "first", later: "was plain" } } });
    const after = await scene.revision();
    await scene.write("setTaskOverride", { project, task: "t1", agent: { blueprint: "vault" } });
    await registerVault(scene, true);
    await scene.write("saveProfile", {
      ...layer,
      values: { set: { apiKey: "second", later: "now secret" } },
    });
    await scene.write("saveTask", { project, key: "t1", title: "Later" });
    await scene.write("saveProfile", { ...layer, model: "opus" });

    const events =
      scene.subscribe(`subscription { taskUpdated(project: "${project}", after: ${after}) { task {
      effectiveConfig { model values valuesWithSecrets origins { candidates { value } } }
      project { agent(blueprint: "vault") { profile { values } ownLayer { profile { values } } } } } } }`);
    const [early, late] = [(await events.next()).task, (await events.next()).task];
    expect(JSON.stringify(early)).not.toMatch(/was plain|first/);
    expect(early.project.agent.ownLayer.profile.values.later).toEqual({ $secret: "hidden" });
    expect(late.effectiveConfig).toMatchObject({
      model: null,
      valuesWithSecrets: { apiKey: "second", later: "now secret" },
    });
  });

  it("start from now without `after`", async () => {
    const project = await scene.project();
    const start = await scene.revision();
    const first = scene
      .subscribe(`subscription { taskUpdated(project: "${project}", list: "inbox") { revision } }`)
      .next();
    let event;
    void first.then((it) => (event = it));
    await expect
      .poll(async () => {
        await scene.write("saveTask", { project, key: "t1", title: `Try ${await scene.revision()}` });
        return event?.revision;
      })
      .toBeGreaterThan(start);
  });
});
