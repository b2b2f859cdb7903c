import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { agentFile, objectOf, ownScene, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ agents: { "baker.md": agentFile("baker", "You bake.") } });

const beat = ({ key, version }, ttlSeconds, on = scene) =>
  on.write("heartbeat", { blueprint: key, version, ttlSeconds });
const promptOf = async (key, on = scene) => (await on.blueprint(key, "prompt")).prompt;

async function stop(agent) {
  await beat(agent, 1);
  await expect.poll(() => scene.blueprint(agent.key, "online", agent.version)).toEqual({ online: false });
}

describe("registerBlueprint", () => {
  it("stores the whole definition, and again makes no commit", async () => {
    const definition = {
      key: "triage",
      name: "Triage",
      translations: [{ locale: "de", name: "Sichtung" }],
      color: "teal",
      category: "Support",
      tags: ["tickets"],
      tools: [],
      settingsSchema: objectOf({ zebra: { type: "string" }, ant: { type: "string" } }),
      startEvents: [{ name: "opened", schema: { type: "object" } }],
      stopEvents: [{ name: "routed", description: "It has an owner." }],
      steps: [{ name: "route", accepts: ["opened"], emits: ["routed"] }],
    };
    await scene.register(definition);
    const fields = `source name(locale: "de-AT") color category tags tools prompt online lastSeenAt settingsSchema
      startEvents { name schema } stopEvents { name description } steps { name accepts emits }`;
    const stored = await scene.blueprint("triage", fields);
    const { key, translations, ...same } = definition;
    expect(stored).toEqual({
      ...same,
      source: "CODE",
      name: "Sichtung",
      category: "development",
      tags: ["tickets", "Support"],
      prompt: null,
      online: true,
      lastSeenAt: expect.any(String),
    });
    expect(Object.keys(stored.settingsSchema.properties)).toEqual(["zebra", "ant"]);
    expect(await scene.query('{ blueprints(source: CODE, search: "sichtung") { totalCount } }')).toEqual({
      blueprints: { totalCount: 1 },
    });

    const revision = await scene.revision();
    await beat(await scene.register(definition));
    expect(await scene.revision()).toBe(revision);
  });

  it("is refused under a catalog file's key, and with a definition that makes no sense", async () => {
    const refusal = (input) => scene.refusal("registerBlueprint", { key: "new", name: "New", ...input });
    expect(await refusal({ key: "baker", makeCurrent: true })).toMatchObject({
      code: "KEY_TAKEN",
      message: expect.stringContaining("baker.md"),
    });
    expect(await refusal({ name: " " })).toMatchObject({ code: "BAD_USER_INPUT", path: "/name" });
    expect(await refusal({ startEvents: [{ name: "a" }, { name: "a" }] })).toMatchObject({
      path: "/startEvents/1/name",
    });
  });

  it("takes a built-in agent's place, through reloads, until it is deleted", async () => {
    const builtIn = await promptOf("intake");
    const agent = await scene.register({ key: "intake", prompt: "From code." });
    await scene.reins.writeAgent("late.md", agentFile("late", "You are late."));
    await expect.poll(() => scene.blueprint("late", "key")).not.toBeNull();
    expect(await promptOf("intake")).toBe("From code.");

    await stop(agent);
    await scene.write("deleteBlueprint", { key: "intake" });
    await expect.poll(() => scene.blueprint("intake", "prompt")).toEqual({ prompt: builtIn });
  });

  it("gives way to a catalog file that comes later, and its worker is told", async () => {
    const { key, version } = await scene.register({ key: "tailor", prompt: "From code." });
    await scene.reins.writeAgent("tailor.md", agentFile("tailor", "From a file."));
    await expect.poll(() => promptOf(key)).toBe("From a file.");
    expect(await scene.refusal("heartbeat", { blueprint: key, version })).toMatchObject({
      code: "KEY_TAKEN",
    });
  });

  it("makes a pushed file current at once, an earlier one too", async () => {
    const push = (prompt) => scene.register({ key: "pushed", path: "team/pushed.md", prompt });
    for (const prompt of ["One.", "Two.", "One."]) {
      await push(prompt);
      expect(await scene.blueprint("pushed", "prompt source online")).toEqual({
        prompt,
        source: "FILE",
        online: true,
      });
    }
    expect(await scene.refusal("registerBlueprint", { key: "pushed", name: "Code" })).toMatchObject({
      code: "KEY_TAKEN",
    });
    await scene.write("deleteBlueprint", { key: "pushed" });
  });
});

describe("the current version", () => {
  it("is the newest one alive, so a restart rolls nobody back and a rollback needs no call", async () => {
    const old = await scene.register({ prompt: "Old." });
    const { key } = old;
    const fresh = await scene.register({ key, prompt: "New." });
    const config = scene.watchConfig({ blueprint: key }, "basePrompt");
    expect(await config.next()).toEqual({ basePrompt: "New." });

    expect(await scene.register({ key, prompt: "Old." })).toEqual(old);
    await beat(old);
    expect(await scene.blueprint(key, "prompt versions { version }")).toEqual({
      prompt: "New.",
      versions: [{ version: fresh.version }, { version: old.version }],
    });
    const earlier = await scene.blueprint(key, "id prompt", old.version);
    expect(await scene.query(`{ node(id: "${earlier.id}") { id ... on Blueprint { prompt } } }`)).toEqual({
      node: { id: earlier.id, prompt: "Old." },
    });

    await beat(fresh, 1);
    expect(await config.next()).toEqual({ basePrompt: "Old." });
    await beat(fresh);
    expect(await promptOf(key)).toBe("New.");
  });

  it("stays as it is when no worker is left", async () => {
    const agent = await scene.register({ prompt: "Alone." });
    const commits = scene.subscribe(
      `subscription { changes(blueprint: "${agent.key}", after: ${await scene.revision()}) { actor changes { nodes { differences { path after } } } } }`,
    );
    await stop(agent);
    expect(await commits.next()).toEqual({
      actor: "heartbeats",
      changes: { nodes: [{ differences: [{ path: "/online", after: false }] }] },
    });
    expect(await scene.config({ blueprint: agent.key }, "basePrompt problems { code }")).toEqual({
      basePrompt: "Alone.",
      problems: [],
    });
  });

  it("can be forced back, and the newer worker's restart doesn't undo that", async () => {
    const { key } = await scene.register({ prompt: "Old." });
    await scene.register({ key, prompt: "New." });
    await scene.register({ key, prompt: "Old.", makeCurrent: true });
    await beat(await scene.register({ key, prompt: "New." }));
    expect(await promptOf(key)).toBe("Old.");
  });

  it("doesn't go to the old worker that gets through first after the server was down", async () => {
    const own = await ownScene();
    const old = await own.register({ prompt: "Old." });
    await beat(await own.register({ key: old.key, prompt: "New." }), 5, own);
    await own.reins.kill();
    await sleep(5000);
    await own.reins.restart();
    await beat(old, 60, own);
    expect(await promptOf(old.key, own)).toBe("New.");
  });

  it("doesn't go to it after the server has stalled either", async () => {
    const old = await scene.register({ prompt: "Old." });
    await beat(await scene.register({ key: old.key, prompt: "New." }), 3);
    process.kill(scene.reins.pid, "SIGSTOP");
    await sleep(3500);
    process.kill(scene.reins.pid, "SIGCONT");
    await beat(old);
    expect(await promptOf(old.key)).toBe("New.");
  });

  it("can't be another blueprint's, or one that was never registered", async () => {
    const [{ key }, { version }] = [await scene.register(), await scene.register()];
    expect(await scene.refusal("heartbeat", { blueprint: key, version })).toMatchObject({
      code: "NOT_FOUND",
    });
    expect(await scene.configError({ blueprint: key, blueprintVersion: version })).toMatchObject({
      code: "NOT_FOUND",
    });
    expect(await scene.blueprint(key, "key", version)).toBeNull();
  });
});

describe("deleteBlueprint", () => {
  it("waits until it is offline, and with force takes it out of every layer", async () => {
    const project = await scene.project();
    const agent = await scene.register({ settingsSchema: objectOf({ depth: { type: "number" } }) });
    const { key } = agent;
    await scene.write("saveProfile", { project, blueprint: key });
    await scene.write("setAgentEnabled", { project, blueprint: key, enabled: false });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      agent: { blueprint: key },
      model: "opus",
    });
    await scene.write("setTaskOverride", {
      project,
      task: "t1",
      values: [{ blueprint: key, set: { depth: 1 } }],
    });

    for (const alive of [key, "baker", "judge"]) {
      expect(await scene.refusal("deleteBlueprint", { key: alive, force: true })).toMatchObject({
        code: "IN_USE",
      });
    }
    await stop(agent);
    expect((await scene.attempt("deleteBlueprint", { key })).errors).toMatchObject([
      { code: "IN_USE", message: expect.stringContaining("1 profile and 2 overrides") },
    ]);
    await scene.write("deleteBlueprint", { key, force: true });

    const fields = 'task(key: "t1") { override { values } effectiveConfig { model agent { name } } }';
    expect((await scene.query(`{ project(key: "${project}") { ${fields} } }`)).project.task).toEqual({
      override: null,
      effectiveConfig: { model: "opus", agent: null },
    });
    expect(await scene.refusal("heartbeat", { blueprint: key, version: agent.version })).toMatchObject({
      code: "NOT_FOUND",
    });
  });
});
