import { inspect } from "node:util";
import { defineAgent, ui } from "@reins/agent-defs";
import { startReins } from "@reins/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { startNetwork } from "../../test/network.ts";
import { connectTo, startShared, write } from "../../test/scene.ts";

const reins = await startShared({
  agents: { "filed.md": "---\nname: filed\ndescription: A file.\n---\nHello." },
});

const agentWith = (key, settings = {}, more = {}) =>
  defineAgent({ key, name: key, settings: z.object(settings), ...more });
const setValues = (blueprint, set) => write(reins, "saveProfile", { blueprint, values: { set } });

async function current(key, server = reins) {
  const query = "query ($key: ID!) { blueprint(key: $key) { version online } }";
  return (await server.query(query, { key })).blueprint;
}

test("the server gets the whole definition, and no deployment field", async () => {
  const agent = agentWith(
    "whole",
    { depth: z.int().default(2).meta(ui.slider()) },
    {
      translations: { de: { name: "Ganz" } },
      deployment: z.object({ webhook: z.url() }),
      startEvents: { asked: z.object({ text: z.string() }).describe("A question.") },
      steps: { answer: { accepts: ["asked"], emits: [] } },
    },
  );
  const worker = await connectTo(reins).client.register(agent, {
    deployment: { webhook: "https://hook.example" },
  });

  const { blueprint } = await reins.query(`{ blueprint(key: "whole") {
    version online name(locale: "de") settingsSchema startEvents { name description } steps { name accepts }
  } }`);
  expect(blueprint).toMatchObject({
    version: worker.version,
    online: true,
    name: "Ganz",
    startEvents: [{ name: "asked", description: "A question." }],
    steps: [{ name: "answer", accepts: ["asked"] }],
  });
  expect(Object.keys(blueprint.settingsSchema.properties)).toEqual(["depth"]);
  expect((await worker.config()).settings).toEqual({ depth: 2, webhook: "https://hook.example" });
});

test("wrong deployment fields are refused before anything is sent", async () => {
  const network = await startNetwork(reins.url);
  const { client } = connectTo(reins, { url: network.url });
  const agent = agentWith("undeployed", {}, { deployment: z.object({ webhook: z.url() }) });
  await expect(client.register(agent, { deployment: { webhook: undefined } })).rejects.toMatchObject({
    code: "INVALID_DEPLOYMENT",
    message: expect.stringContaining('deployment field "webhook" of agent "undeployed"'),
    problems: [{ path: "/deployment/webhook" }],
  });
  expect(network.connections).toBe(0);
});

test("two workers of one version keep their own deployment fields, which aren't frozen", async () => {
  const { client } = connectTo(reins);
  const agent = agentWith("twins", {}, { deployment: z.object({ queue: z.custom() }) });
  for (const queue of [["east"], ["west"]]) {
    const worker = await client.register(agent, { deployment: { queue } });
    expect((await worker.config()).settings.queue).toBe(queue);
    expect(Object.isFrozen(queue)).toBe(false);
  }
});

test("a catalog file's key is refused", async () => {
  await expect(connectTo(reins).client.register(agentWith("filed"))).rejects.toMatchObject({
    code: "KEY_TAKEN",
  });
});

test("a secret is in the settings, follows edits, and isn't logged with a config or a run", async () => {
  const worker = await connectTo(reins).client.register(
    agentWith("keyed", { key: z.string().meta(ui.secret()) }),
  );
  await setValues("keyed", { key: "hunter2" });

  for (const holder of [await worker.config(), await worker.run({}, (run) => run)]) {
    expect(holder.settings).toEqual({ key: "hunter2" });
    expect(inspect(holder, { depth: null }) + JSON.stringify(holder)).not.toContain("hunter2");
  }
  await setValues("keyed", { key: "hunter3" });
  await expect.poll(async () => (await worker.config()).settings).toEqual({ key: "hunter3" });
});

test("while a required value is missing, settings throw and runs are refused", async () => {
  const worker = await connectTo(reins).client.register(agentWith("needy", { region: z.string() }));
  const config = await worker.config();
  const failure = { code: "MISSING_VALUE", problems: [expect.objectContaining({ path: "/values/region" })] };
  expect(() => config.settings).toThrow(expect.objectContaining(failure));
  await expect(worker.run({}, () => {})).rejects.toMatchObject(failure);
});

test("Zod's transforms apply, and a value that its refinement refuses fails the run", async () => {
  const host = z
    .string()
    .refine((text) => text !== "localhost", "Must be public.")
    .transform((text) => new URL(`https://${text}`));
  const worker = await connectTo(reins).client.register(agentWith("refined", { host }));
  await setValues("refined", { host: "docs.example" });
  expect(await worker.run({}, ({ settings }) => settings.host.href)).toBe("https://docs.example/");

  await setValues("refined", { host: "localhost" });
  const work = vi.fn();
  await expect(worker.run({}, work)).rejects.toMatchObject({
    code: "INVALID_VALUE",
    problems: [{ path: "/values/host", message: expect.stringContaining("Must be public.") }],
  });
  expect(work).not.toHaveBeenCalled();
  const { runs } = await reins.query(`{ runs(blueprint: "refined") { nodes { status } } }`);
  expect(runs.nodes).toEqual([{ status: "FAILED" }, { status: "SUCCEEDED" }]);
});

test("old and new workers run side by side, and an old one that restarts rolls nobody back", async () => {
  const oldAgent = agentWith("rolling", { limit: z.int().default(1), legacy: z.string().default("") });
  const newAgent = agentWith("rolling", {
    maxResults: z
      .int()
      .default(1)
      .meta(ui.field({ renamedFrom: "limit" })),
    tone: z.enum(["plain", "formal"]).default("plain"),
  });
  const { client: oldClient } = connectTo(reins);
  const oldWorker = await oldClient.register(oldAgent);
  await setValues("rolling", { limit: 7, legacy: "kept" });
  await oldWorker.config();

  const newWorker = await connectTo(reins).client.register(newAgent);
  await setValues("rolling", { tone: "formal" });
  const settingsOf = async (worker) => [
    (await worker.config()).settings,
    await worker.run({}, ({ settings }) => settings),
  ];
  expect(await settingsOf(oldWorker)).toEqual(Array(2).fill({ limit: 7, legacy: "kept" }));
  expect(await settingsOf(newWorker)).toEqual(Array(2).fill({ maxResults: 7, tone: "formal" }));

  await oldClient.close();
  const restarted = await connectTo(reins).client.register(oldAgent);
  expect(restarted.version).toBe(oldWorker.version);
  expect(await current("rolling")).toEqual({ version: newWorker.version, online: true });
  expect(await settingsOf(restarted)).toEqual(Array(2).fill({ limit: 7, legacy: "kept" }));
});

test("the old version is current again once the new one stops, or when it asks to be", async () => {
  const { client } = connectTo(reins);
  const version = (prompt, options) => client.register(agentWith("undone", {}, { prompt }), options);
  const first = await version("One.", { ttlSeconds: 3 });
  const second = await version("Two.", { ttlSeconds: 3 });
  second.close();
  await expect
    .poll(() => current("undone"), { timeout: 30_000 })
    .toEqual({ version: first.version, online: true });

  const third = await version("Three.");
  expect((await current("undone")).version).toBe(third.version);
  await version("One.", { makeCurrent: true });
  expect((await current("undone")).version).toBe(first.version);
});

test("heartbeats outlast an outage, and register again with a server that doesn't know the agent", async () => {
  const lost = await startReins();
  onTestFinished(() => lost.stop());
  const { client, reported } = connectTo(lost);
  const worker = await client.register(agentWith("phoenix", { depth: z.int().default(2) }), {
    ttlSeconds: 3,
  });

  await lost.kill();
  await expect.poll(() => reported).toMatchObject([{ code: "UNAVAILABLE" }]);
  const empty = await startReins({
    env: { REINS_PORT: new URL(lost.url).port, REINS_ADMIN_TOKEN: lost.token },
  });
  onTestFinished(() => empty.stop());

  await expect.poll(() => current("phoenix", empty)).toEqual({ version: worker.version, online: true });
  expect((await worker.config()).settings).toEqual({ depth: 2 });
  expect(reported).toHaveLength(1);
}, 180_000);
