import { startReins } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";
import { startNetwork } from "../../test/network.ts";
import { connectTo, newProject, startShared, write } from "../../test/scene.ts";

const reins = await startShared();

async function scene(options = {}) {
  const network = await startNetwork(reins.url);
  const project = await newProject(reins);
  const setModel = (model) => write(reins, "setProjectOverride", { project, model });
  await setModel("sonnet");
  return { network, project, setModel, ...connectTo(reins, { url: network.url, ...options }) };
}

test("a warm read sends nothing, and gives the same frozen config", async () => {
  const { client, network, project } = await scene({ timeoutMs: 60_000 });
  const config = await client.config({ project, blueprint: "researcher" });
  const { writes } = network;

  expect(await client.config({ blueprint: "researcher", project })).toBe(config);
  await reins.query("{ __typename }");
  expect(network.writes).toBe(writes);
  expect(config).toMatchObject({ stale: false, agent: { blueprintKey: "researcher" } });
  for (const part of [config, config.agent, config.values, config.settings, config.problems]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
});

test("an edit arrives without being asked for", async () => {
  const { client, network, project, setModel } = await scene({ timeoutMs: 60_000 });
  const before = await client.config({ project });
  const { writes } = network;

  await setModel("opus");
  await expect.poll(() => client.config({ project })).toMatchObject({ model: "opus" });
  expect(network.writes).toBe(writes);
  expect(before.model).toBe("sonnet");
});

test("a retired model gives way to its replacement", async () => {
  const { client, project, setModel } = await scene();
  await setModel("ancient");
  expect(await client.config({ project })).toMatchObject({ model: "ancient" });

  await write(reins, "replaceModel", { from: "ancient", to: "opus" });
  await expect.poll(() => client.config({ project })).toMatchObject({ model: "opus" });
});

test("cold reads of one scope share an answer, and all scopes share a socket", async () => {
  const { client, network, project } = await scene();
  const [first, second, other] = await Promise.all([
    client.config({ project }),
    client.config({ project }),
    client.config({ project, task: "t1" }),
  ]);
  expect(second).toBe(first);
  expect(other).not.toBe(first);
  expect(network.connections).toBe(1);
});

test("the scope that was read longest ago makes room", async () => {
  const { client, project } = await scene({ cacheSize: 2 });
  const read = (task) => client.config({ project, task });
  const [kept, dropped] = [await read("kept"), await read("dropped")];
  await read("kept");
  await read("third");
  expect(await read("kept")).toBe(kept);
  expect(await read("dropped")).not.toBe(dropped);
});

test("more cold reads at once than the cache holds are all answered", async () => {
  const { client, project } = await scene({ cacheSize: 2 });
  const configs = await Promise.all([..."abcdef"].map((task) => client.config({ project, task })));
  expect(configs.map(({ model }) => model)).toEqual(Array(6).fill("sonnet"));
});

test("the largest cache stays within the server's limit as it turns over", async () => {
  const { client, project } = await scene({ cacheSize: 1000, timeoutMs: 60_000 });
  for (const batch of [0, 1, 2]) {
    const tasks = Array.from({ length: 500 }, (_, index) => `${batch}-${index}`);
    const configs = await Promise.all(tasks.map((task) => client.config({ project, task })));
    expect(new Set(configs.map(({ model }) => model))).toEqual(new Set(["sonnet"]));
  }
});

test("a deleted scope is forgotten, and is read afresh once it is back", async () => {
  const { client, project } = await scene();
  await client.config({ project });
  await write(reins, "deleteProject", { key: project, force: true });
  await expect.poll(() => client.config({ project }).catch(({ code }) => code)).toBe("NOT_FOUND");

  await write(reins, "saveProject", { key: project });
  expect(await client.config({ project })).toMatchObject({ model: null, stale: false });
});

test("a socket that goes silent is noticed and replaced", async () => {
  const { client, network, project, setModel, reported } = await scene({ timeoutMs: 2000 });
  await client.config({ project });
  network.silence();
  await setModel("opus");
  await expect
    .poll(() => client.config({ project }), { timeout: 30_000 })
    .toMatchObject({ model: "opus", stale: false });
  expect(reported[0].message).toContain("no answer came");
});

test("with the server stopped it answers, says that it is stale, and catches up afterwards", async () => {
  const { client, reported } = connectTo(reins);
  const project = await newProject(reins);
  await write(reins, "setProjectOverride", { project, model: "sonnet" });
  await client.config({ project });

  await reins.kill();
  await expect.poll(() => client.config({ project })).toMatchObject({ model: "sonnet", stale: true });
  await expect(client.config({ project, task: "unread" })).rejects.toMatchObject({ code: "UNAVAILABLE" });

  await reins.restart();
  await write(reins, "setProjectOverride", { project, model: "opus" });
  await expect.poll(() => client.config({ project })).toMatchObject({ model: "opus", stale: false });
  expect(reported.map(({ code }) => code)).toEqual(["UNAVAILABLE"]);
});

test("it outlasts a rejected token, and follows a server whose revision has gone back", async () => {
  const reins = await startReins();
  onTestFinished(() => reins.stop());
  const { client, reported } = connectTo(reins);
  await write(reins, "setGlobalOverride", { model: "opus" });
  const before = await client.config();
  const { token } = reins;

  await reins.restart({ REINS_ADMIN_TOKEN: `not-${token}` });
  await expect.poll(() => reported.map(({ code }) => code)).toContain("UNAUTHENTICATED");
  expect(await client.config()).toMatchObject({ model: "opus", stale: true });

  await reins.kill();
  const empty = await startReins({ env: { REINS_PORT: new URL(reins.url).port, REINS_ADMIN_TOKEN: token } });
  onTestFinished(() => empty.stop());
  await expect.poll(() => client.config()).toMatchObject({ model: null, stale: false });
  expect((await client.config()).revision).toBeLessThan(before.revision);
}, 180_000);
