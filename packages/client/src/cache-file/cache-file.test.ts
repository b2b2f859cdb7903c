import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { defineAgent, ui } from "@reins/agent-defs";
import { expect, test } from "vitest";
import { z } from "zod";
import { startNetwork } from "../../test/network.ts";
import {
  connectTo,
  newProject,
  newToken,
  spawnWorker,
  startShared,
  temporaryFolder,
  write,
} from "../../test/scene.ts";
import { openAiOptions } from "../index.ts";
import { MOST_CONFIGS } from "./format.ts";

const reins = await startShared();

const agentWith = (key, fields) =>
  defineAgent({ key, name: key, model: "opus", prompt: "Help {name}.", ...fields });
const savedIn = (file) => JSON.parse(readFileSync(file, "utf8"));

/** A cache file that has one project's config. */
async function scene() {
  const cacheFile = path.join(temporaryFolder(), "cache/reins.json");
  const network = await startNetwork(reins.url);
  const project = await newProject(reins);
  await write(reins, "setProjectOverride", { project, model: "sonnet" });
  const start = (options) => connectTo(reins, { url: network.url, cacheFile, ...options });
  async function session(work, options) {
    const { client } = start(options);
    await work(client);
    await client.close();
  }
  await session((client) => client.config({ project }));
  return { cacheFile, network, project, start, session };
}

test("a client starts from the file, says that it is stale, and catches up", async () => {
  const { network, project, start } = await scene();
  await write(reins, "setProjectOverride", { project, model: "opus" });
  network.cut();
  const { client } = start();
  expect(await client.config({ project })).toMatchObject({ model: "sonnet", stale: true, settings: {} });
  await expect(client.config({ project, task: "t1" })).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringContaining("doesn't have this scope"),
  });

  network.down = false;
  await expect.poll(() => client.config({ project })).toMatchObject({ model: "opus", stale: false });
});

test("a new file is its owner's alone, and keeps a mode that it is given", async () => {
  const { cacheFile, session } = await scene();
  expect(statSync(cacheFile).mode & 0o777).toBe(0o600);
  chmodSync(cacheFile, 0o664);
  await session((client) => client.config());
  expect([savedIn(cacheFile).configs.length, statSync(cacheFile).mode & 0o777]).toEqual([2, 0o664]);
});

test("a scope is saved with its keys as text, and replaces an entry from a clock that was ahead", async () => {
  const { cacheFile, project, session } = await scene();
  writeFileSync(cacheFile, readFileSync(cacheFile, "utf8").replace('"savedAt":"2', '"savedAt":"3'));
  await write(reins, "setProjectOverride", { project, model: "opus" });
  await session(async (client) => [
    await client.config({ project, list: null }),
    await client.config({ project, task: 42 }),
  ]);
  expect(savedIn(cacheFile).configs.map(({ scope, config }) => [scope, config.model])).toStrictEqual([
    [{ project }, "opus"],
    [{ project, task: "42" }, "opus"],
  ]);
});

test("a server that is up wins, and its answer is saved without a close", async () => {
  const { cacheFile, project, start } = await scene();
  await write(reins, "setProjectOverride", { project, model: "opus" });
  expect(await start().client.config({ project })).toMatchObject({ model: "opus", stale: false });
  await expect
    .poll(() => savedIn(cacheFile).configs)
    .toMatchObject([{ scope: { project }, config: { model: "opus" } }]);
});

test("a server that says nothing holds up neither a read nor register for long", async () => {
  const { network, project, start, session } = await scene();
  const agent = agentWith("patient");
  await session((client) => client.register(agent));
  network.cut();
  Object.assign(network, { down: false, swallows: true });
  const { client } = start({ timeoutMs: 600_000 });
  const [config, worker] = await Promise.all([client.config({ project }), client.register(agent)]);
  expect([config.stale, worker.key]).toEqual([true, "patient"]);
});

test("a scope that has left the memory is still answered in an outage", async () => {
  const { network, project, start } = await scene();
  const { client } = start({ cacheSize: 1 });
  for (const task of ["a", "b"]) await client.config({ project, task });
  network.cut();
  const configs = await Promise.all(["a", "b"].map((task) => client.config({ project, task })));
  expect(configs).toMatchObject([{ model: "sonnet", stale: true }, { model: "sonnet" }]);
});

test("it holds no secret, token or variable, and settings that need a secret throw", async () => {
  const { cacheFile, network, start, session } = await scene();
  const agent = agentWith("keyed", {
    settings: z.object({ key: z.string().meta(ui.secret()), depth: z.int().default(2) }),
  });
  await session(async (client) => {
    const worker = await client.register(agent);
    await write(reins, "saveProfile", { blueprint: "keyed", values: { set: { key: "hunter2" } } });
    expect((await worker.config({ variables: { name: "Lovelace" } })).settings.key).toBe("hunter2");
  });
  for (const secret of ["hunter2", reins.token, "Lovelace"])
    expect(readFileSync(cacheFile, "utf8")).not.toContain(secret);

  network.cut();
  const config = await (await start().client.register(agent)).config();
  expect(config.values.depth).toBe(2);
  expect(() => config.settings).toThrow(/from the cache file, which holds no secrets.*"key"/);
});

test("a deleted project is refused, and a later outage doesn't bring it back", async () => {
  const { network, project, start, session } = await scene();
  await write(reins, "deleteProject", { key: project, force: true });
  await session((client) => expect(client.config({ project })).rejects.toMatchObject({ code: "NOT_FOUND" }));
  network.cut();
  await expect(start().client.config({ project })).rejects.toMatchObject({ code: "UNAVAILABLE" });
});

test("a revoked token is refused, also by a client that had started from the file", async () => {
  const { network, project, start, session } = await scene();
  const agent = agentWith("revoked");
  await session((client) => client.register(agent));
  const { token, id } = await newToken(reins);
  await write(reins, "revokeToken", { id });
  const rejected = { code: "UNAUTHENTICATED" };
  await expect(start({ token }).client.config({ project })).rejects.toMatchObject(rejected);
  await expect(start({ token }).client.register(agent)).rejects.toMatchObject(rejected);

  network.cut();
  const { client, reported } = start({ token });
  await client.register(agent);
  expect((await client.config({ project })).stale).toBe(true);
  network.down = false;
  await expect.poll(() => client.config({ project }).catch((error) => error)).toMatchObject(rejected);
  await expect
    .poll(() => reported.map(({ message }) => message).join())
    .toMatch(/registration.*rejected the token/);
  network.cut();
  await expect(client.config({ project })).rejects.toThrow(/cache file isn't used/);
});

test.for([
  ["cut short", (text) => text.slice(0, -20), /is damaged/],
  ["something else", () => '{ "name": "shop" }', /something other than a cache/],
  ["of a later format", (text) => text.replace('"reinsCache":1', '"reinsCache":2'), /has format 2/],
  [
    "damaged within",
    (text) => text.replace('"tools":null', '"tools":7'),
    /damaged at \/configs\/0\/config\/tools/,
  ],
  ["another server's", (text) => text.replace("127.0.0.1", "reins.example"), /is for http:\/\/reins.example/],
])("a file that is %s is reported at once, and neither used nor changed", async ([, spoil, complaint]) => {
  const { cacheFile, network, project, start } = await scene();
  const spoilt = spoil(readFileSync(cacheFile, "utf8"));
  writeFileSync(cacheFile, spoilt);
  network.cut();
  const { client, reported } = start();
  await Promise.resolve();
  expect(reported).toMatchObject([{ code: "BAD_CACHE_FILE", message: expect.stringMatching(complaint) }]);
  await expect(client.config({ project })).rejects.toThrow(complaint);

  network.down = false;
  expect((await client.config({ project })).stale).toBe(false);
  await client.close();
  expect(readFileSync(cacheFile, "utf8")).toBe(spoilt);
});

test("a file that can't be written is reported once, and still read", async () => {
  const { cacheFile, network, project, start } = await scene();
  // Permissions wouldn't stop root, so an old lock that can't be removed stands for a read-only disk.
  mkdirSync(`${cacheFile}.lock/inside`, { recursive: true });
  utimesSync(`${cacheFile}.lock`, 0, 0);
  const { client, reported } = start();
  await client.config({ project, task: "t1" });
  await expect.poll(() => reported).toMatchObject([{ code: "CACHE_FILE_NOT_SAVED" }]);
  network.cut();
  expect((await client.config({ project })).model).toBe("sonnet");

  // The lock is now one that a dead process left.
  rmSync(`${cacheFile}.lock/inside`, { recursive: true });
  utimesSync(`${cacheFile}.lock`, 0, 0);
  await client.close();
  expect(savedIn(cacheFile).configs).toHaveLength(2);
  expect(existsSync(`${cacheFile}.lock`)).toBe(false);
});

test("processes that share a file lose none of each other's scopes", async () => {
  const { cacheFile, network, project } = await scene();
  const options = { url: network.url, cacheFile };
  const code = (name) => `await Promise.all([0, 1, 2, 3, 4].map(async (index) => {
    const own = createClient(${JSON.stringify(options)});
    await own.config({ project: "${project}", task: "${name}" + index });
    await own.close();
  }));`;
  const exits = await Promise.all(["a", "b"].map((name) => once(spawnWorker(reins, code(name)), "exit")));
  expect(exits).toEqual([
    [0, null],
    [0, null],
  ]);
  expect(savedIn(cacheFile).configs).toHaveLength(11);
  expect(readdirSync(path.dirname(cacheFile))).toEqual(["reins.json"]);
});

test("a full file drops its oldest task, and not an older project", async () => {
  const { cacheFile, project, session } = await scene();
  const saved = savedIn(cacheFile);
  const entry = { ...saved.configs[0], savedAt: new Date(0).toISOString() };
  const tasks = Array.from({ length: MOST_CONFIGS - 1 }, (_, index) => ({
    ...entry,
    scope: { project, task: `t${index}` },
    savedAt: new Date(index + 1).toISOString(),
  }));
  writeFileSync(cacheFile, JSON.stringify({ ...saved, configs: [entry, ...tasks] }));
  await session((client) => client.config({ project, task: "new" }));

  const kept = new Set(savedIn(cacheFile).configs.map(({ scope }) => scope.task));
  expect(kept.size).toBe(MOST_CONFIGS);
  expect([undefined, "t0", "t1", "new"].map((task) => kept.has(task))).toEqual([true, false, true, true]);
});

test("a worker answers 10,000 chats through a stopped server, and so does one that starts meanwhile", async () => {
  const cacheFile = path.join(temporaryFolder(), "reins.json");
  const project = await newProject(reins);
  const agent = agentWith("chat", { variables: ["name"], settings: z.object({ depth: z.int().default(2) }) });
  const early = await connectTo(reins, { cacheFile }).client.register(agent);
  const { hash } = await early.run({ project, variables: { name: "9999" } }, ({ config }) => config);
  await early.config({ project });
  await expect.poll(() => existsSync(cacheFile) && savedIn(cacheFile).configs).toHaveLength(1);
  early.close();
  // Only the late worker's registration can put its version ahead of this one.
  (await connectTo(reins).client.register(agentWith("chat"), { ttlSeconds: 3000 })).close();

  await reins.kill();
  await expect.poll(() => early.config({ project })).toMatchObject({ stale: true });
  const late = await connectTo(reins, { cacheFile }).client.register(agent, { makeCurrent: true });
  for (const worker of [early, late]) {
    let [config, answered] = [undefined, 0];
    for (let chat = 0; chat < 10_000; chat++) {
      config = await worker.config({ project, variables: { name: String(chat) } });
      if (openAiOptions(config, { turns: "Hi." }).messages[0].content === `Help ${chat}.`) answered++;
    }
    expect(answered).toBe(10_000);
    expect(config).toMatchObject({ hash, stale: true, settings: { depth: 2 } });
  }

  await reins.restart();
  await expect
    .poll(() => reins.query(`{ blueprint(key: "chat") { version } }`), { timeout: 30_000 })
    .toEqual({ blueprint: { version: late.version } });
  await expect.poll(() => late.config({ project }), { timeout: 30_000 }).toMatchObject({ stale: false });
}, 180_000);
