import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { startNetwork } from "../../test/network.ts";
import { connectTo, newProject, spawnWorker, startShared, write } from "../../test/scene.ts";

const reins = await startShared();

async function scene() {
  const network = await startNetwork(reins.url);
  const project = await newProject(reins);
  const runs = async () =>
    (
      await reins.query(
        "query ($project: ID) { runs(project: $project) { nodes { id title status metadata } } }",
        { project },
      )
    ).runs.nodes;
  const scope = { project, task: "t1", blueprint: "worker" };
  return { network, project, scope, runs, ...connectTo(reins, { url: network.url }) };
}

async function aborted(signal) {
  if (!signal.aborted) await once(signal, "abort");
  return signal.reason;
}

test("a run gets its config, returns its result and is recorded", async () => {
  const { client, scope, runs } = await scene();
  const { id, config } = await client.run({ ...scope, title: "Fix it", metadata: { queue: "a" } }, (run) => {
    run.addMetadata({ tokens: 1 });
    run.addMetadata({ turns: 2 });
    return run;
  });
  expect(config.agent.blueprintKey).toBe("worker");
  expect(await runs()).toEqual([
    {
      id,
      title: `${config.agent.name}: Fix it`,
      status: "SUCCEEDED",
      metadata: { queue: "a", tokens: 1, turns: 2 },
    },
  ]);
});

test("without a blueprint, the cascade chooses the agent", async () => {
  const { client, project } = await scene();
  await write(reins, "setProjectOverride", { project, agent: { blueprint: "judge" } });
  expect(await client.run({ project }, ({ config }) => config.agent.blueprintKey)).toBe("judge");
});

test("an error fails the run, and reaches the caller", async () => {
  const { client, scope, runs } = await scene();
  const error = new Error("Out of tokens.");
  await expect(client.run(scope, () => Promise.reject(error))).rejects.toBe(error);
  expect(await runs()).toMatchObject([{ status: "FAILED" }]);
});

test.each(["FAILED", "CANCELLED"])("a run can end as %s and still return", async (outcome) => {
  const { client, scope, runs } = await scene();
  const result = await client.run(scope, ({ setOutcome }) => {
    setOutcome(outcome);
    return 3;
  });
  expect(result).toBe(3);
  expect(await runs()).toMatchObject([{ status: outcome }]);
});

test("a refused start throws its problems, and does no work", async () => {
  const { client, project, scope } = await scene();
  const work = vi.fn();
  await client.run(scope, () =>
    expect(client.run(scope, work)).rejects.toMatchObject({
      code: "TASK_RUNNING",
      problems: [{ severity: "ERROR", code: "TASK_RUNNING" }],
    }),
  );
  await write(reins, "setAgentEnabled", { project, blueprint: "worker", enabled: false });
  await expect(client.run(scope, work)).rejects.toMatchObject({ code: "AGENT_DISABLED" });
  expect(work).not.toHaveBeenCalled();
});

test.each(["StartRun", "FinishRun"])(
  "a lost answer to %s makes neither a second run nor an error",
  async (name) => {
    const { client, network, scope, runs, reported } = await scene();
    const work = vi.fn(() => "done");
    network.loseAnswerTo = `mutation ${name}`;
    expect(await client.run(scope, work)).toBe("done");
    expect(network.loseAnswerTo).toBeUndefined();
    expect(work).toHaveBeenCalledOnce();
    expect(await runs()).toMatchObject([{ status: "SUCCEEDED" }]);
    expect(reported).toEqual([]);
  },
);

test("a start that times out leaves no run that holds the task, unless the caller can come back for it", async () => {
  const { network, scope, runs } = await scene();
  const { client } = connectTo(reins, { url: network.url, timeoutMs: 1500 });
  network.withholdAnswersTo = "mutation StartRun";
  const ownKey = { ...scope, task: "t2", idempotencyKey: "message-3" };
  const starts = [scope, ownKey].map((each) => client.run(each, () => {}));
  for (const { reason } of await Promise.allSettled(starts))
    expect(reason).toMatchObject({ code: "UNAVAILABLE" });
  await expect
    .poll(async () => (await runs()).map(({ status }) => status).sort())
    .toEqual(["CANCELLED", "RUNNING"]);

  network.withholdAnswersTo = undefined;
  for (const each of [scope, ownKey]) expect(await client.run(each, () => "done")).toBe("done");
  expect(await runs()).toHaveLength(3);
});

test("work isn't done again under the idempotency key of a run that is over", async () => {
  const { client, scope } = await scene();
  const work = vi.fn();
  await client.run({ ...scope, idempotencyKey: "message-7" }, work);
  await expect(client.run({ ...scope, idempotencyKey: "message-7" }, work)).rejects.toMatchObject({
    code: "RUN_ENDED",
  });
  expect(work).toHaveBeenCalledOnce();
});

test("a run outlives its lease by renewing it, though a renewal fails", async () => {
  const { client, network, project, scope, runs } = await scene();
  network.loseAnswerTo = "mutation RenewRun";
  await client.run({ ...scope, leaseSeconds: 4 }, async ({ signal }) => {
    // A later run that nobody renews shows when the first lease would have ended.
    await write(reins, "startRun", { project, leaseSeconds: 5 });
    await expect
      .poll(runs, { timeout: 30_000 })
      .toMatchObject([{ status: "EXPIRED" }, { status: "RUNNING" }]);
    expect(signal.aborted).toBe(false);
  });
  expect(network.loseAnswerTo).toBeUndefined();
});

test("a worker that is killed in mid-run frees its task when the lease ends", async () => {
  const { client, scope, runs } = await scene();
  const child = spawnWorker(
    reins,
    `await client.run(${JSON.stringify({ ...scope, leaseSeconds: 3 })}, () => new Promise(() => console.log("working")));`,
  );
  await once(child.stdout, "data");
  await expect(client.run(scope, () => {})).rejects.toMatchObject({ code: "TASK_RUNNING" });

  child.kill("SIGKILL");
  await expect.poll(runs).toMatchObject([{ status: "EXPIRED" }]);
  expect(await client.run(scope, () => "taken over")).toBe("taken over");
});

test("the signal aborts when the server has ended the run", async () => {
  const { client, project, scope, reported } = await scene();
  const reason = await client.run({ ...scope, leaseSeconds: 6 }, async ({ signal }) => {
    await write(reins, "deleteProject", { key: project, force: true });
    return aborted(signal);
  });
  expect(reason).toMatchObject({ code: "LEASE_LOST", message: expect.stringContaining("no longer") });
  expect(reported).toHaveLength(1);
});

test("the signal aborts when the lease runs out unrenewed, and the result survives a failed finish", async () => {
  const { client, network, scope, reported } = await scene();
  const reason = await client.run({ ...scope, leaseSeconds: 2 }, ({ signal }) => {
    network.cut();
    return aborted(signal);
  });
  expect(reason).toMatchObject({ code: "LEASE_LOST", cause: { code: "UNAVAILABLE" } });
  expect(reported).toMatchObject([{ code: "UNAVAILABLE", message: expect.stringContaining("as SUCCEEDED") }]);
});

test("the work's own error survives a refused finish", async () => {
  const { client, scope, reported } = await scene();
  const error = new Error("Mine.");
  const run = client.run(scope, async ({ id }) => {
    await write(reins, "finishRun", { id, outcome: "CANCELLED" });
    throw error;
  });
  await expect(run).rejects.toBe(error);
  expect(reported).toMatchObject([{ code: "CONFLICT" }]);
});

test("metadata that the server refuses doesn't keep the run from finishing", async () => {
  const { client, scope, runs, reported } = await scene();
  await client.run(scope, ({ addMetadata }) => addMetadata({ log: "a\0b" }));
  expect(await runs()).toMatchObject([{ status: "SUCCEEDED" }]);
  expect(reported).toMatchObject([{ message: expect.stringContaining("metadata") }]);
});

test("the caller's signal cancels a run, or keeps it from starting", async () => {
  const { client, scope, runs } = await scene();
  const controller = new AbortController();
  const start = () =>
    client.run({ ...scope, signal: controller.signal }, ({ signal }) => {
      controller.abort(new Error("Enough."));
      signal.throwIfAborted();
    });
  await expect(start()).rejects.toThrow("Enough.");
  await expect(start()).rejects.toThrow("Enough.");
  expect(await runs()).toMatchObject([{ status: "CANCELLED" }]);
});

test("closing the client cancels its runs, and waits until that is recorded", async () => {
  const { client, scope, runs } = await scene();
  const work = vi.fn(async ({ signal }) => Promise.reject(await aborted(signal)));
  const failure = client.run(scope, work).catch((error) => error);
  await expect.poll(() => work).toHaveBeenCalled();
  await client.close();
  expect(await runs()).toMatchObject([{ status: "CANCELLED" }]);
  expect(await failure).toMatchObject({ code: "CLOSED" });
});
