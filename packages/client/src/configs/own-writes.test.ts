import { defineAgent } from "@reins/agent-defs";
import { expect, test } from "vitest";
import { startNetwork } from "../../test/network.ts";
import { connectTo, newProject, startShared, write } from "../../test/scene.ts";

const reins = await startShared();

const SET_MODEL = `mutation ($project: ID!, $model: String) {
  setProjectOverride(input: { project: $project, model: $model }) { __typename } }`;

async function scene(options) {
  const network = await startNetwork(reins.url);
  const project = await newProject(reins);
  const { client } = connectTo(reins, { url: network.url, timeoutMs: 60_000, ...options });
  const setModel = (model, where = project) => client.request(SET_MODEL, { project: where, model });
  await client.config({ project });
  return { network, project, client, setModel };
}

test("a read just after a write has it, though the mutation selected no revision", async () => {
  const { client, project, setModel } = await scene();
  for (let round = 0; round < 25; round++) {
    await setModel(`model-${round}`);
    expect(await client.config({ project })).toMatchObject({ model: `model-${round}`, stale: false });
  }
});

test("writers that share a client each read their own write, while their pushes are slow", async () => {
  const { client, network, setModel } = await scene();
  network.pushDelayMs = 30;
  const writer = async () => {
    const project = await newProject(reins);
    await client.config({ project });
    for (const model of ["a", "b", "a", "c"]) {
      await setModel(model, project);
      expect(await client.config({ project })).toMatchObject({ model, stale: false });
    }
  };
  await Promise.all([writer(), writer(), writer()]);
});

test("after a write that brings no push, one read asks and the next is from memory", async () => {
  const { client, network, project, setModel } = await scene();
  await setModel("opus", await newProject(reins));
  const config = await client.config({ project });
  expect(config).toMatchObject({ model: null, stale: false });

  await client.request("{ __typename }");
  const { writes } = network;
  expect(await client.config({ project })).toBe(config);
  expect(network.writes).toBe(writes);
});

test("a write whose answer was lost is read too", async () => {
  const { client, network, project, setModel } = await scene();
  network.pushDelayMs = 100;
  network.loseAnswerTo = "setProjectOverride";
  await expect(setModel("opus")).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await client.config({ project })).toMatchObject({ model: "opus", stale: false });
});

test("a read after the client has deleted its project is refused", async () => {
  const { client, network, project } = await scene();
  network.pushDelayMs = 100;
  await client.request(
    `mutation { deleteProject(input: { key: "${project}", force: true }) { __typename } }`,
  );
  await expect(client.config({ project })).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a read after register has the new version", async () => {
  const { client, network } = await scene();
  network.pushDelayMs = 100;
  for (const [index, prompt] of ["One.", "Two."].entries()) {
    await client.register(defineAgent({ key: "growing", name: "Growing", prompt }));
    expect(await client.config({ blueprint: "growing" })).toMatchObject({
      basePrompt: prompt,
      agent: { blueprintVersionNumber: index + 1 },
    });
  }
});

test("a run that stores its task in a list is read, and leaves other scopes in memory", async () => {
  const { client, network, project } = await scene();
  await write(reins, "saveList", { project, key: "inbox", workingDir: "/srv" });
  const untouched = await client.config({ project, task: "other" });
  await client.config({ project, task: "t1" });

  network.pushDelayMs = 100;
  await client.run({ project, list: "inbox", task: "t1" }, () => {});
  expect(await client.config({ project, task: "t1" })).toMatchObject({ workingDir: "/srv", stale: false });
  expect(await client.config({ project, task: "other" })).toBe(untouched);
});

test("a write that can't be confirmed makes reads stale, until it can", async () => {
  const { client, network, project, setModel } = await scene();
  await setModel("opus", await newProject(reins));
  network.loseAnswerTo = "NewestRevision";
  expect(await client.config({ project })).toMatchObject({ stale: true });
  await expect.poll(() => client.config({ project })).toMatchObject({ stale: false });
});

test("behind a silent socket, one read waits, and all say that they are stale", async () => {
  const { client, network, project, setModel } = await scene();
  network.silence();
  await setModel("opus");
  const config = await client.config({ project });
  expect(config).toMatchObject({ model: null, stale: true });
  expect(await client.config({ project })).toBe(config);
});
