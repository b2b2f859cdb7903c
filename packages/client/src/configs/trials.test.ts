import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { defineAgent, ui } from "@reins/agent-defs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { startNetwork } from "../../test/network.ts";
import {
  connectTo,
  newProject,
  newProposal,
  newToken,
  runsOf,
  startShared,
  temporaryFolder,
  write,
} from "../../test/scene.ts";
import { takeSnapshot } from "../internal.ts";

const reins = await startShared();

const SUBJECTS = Array.from({ length: 30 }, (_, index) => `customer-${index}`);

async function served(scope) {
  const { effectiveConfig } = await reins.query(
    `query ($project: ID, $task: ID, $subject: String, $variables: JSONObject) {
      effectiveConfig(project: $project, task: $task, subject: $subject, variables: $variables) {
        hash templateHash systemPrompt trial { proposal arm }
      }
    }`,
    scope,
  );
  return effectiveConfig;
}

/** A project with a trial of other instructions at 50%, or of what `propose` writes, and a subject in each arm. */
async function scene(propose?) {
  const project = await newProject(reins);
  const proposal = await newProposal(reins, { project });
  await write(reins, "setProjectOverride", { project, instructions: "Help {name}." });
  await (propose?.({ project, proposal }) ??
    write(reins, "setProjectOverride", { project, proposal, instructions: "Delight {name}." }));
  await write(reins, "setTrial", { proposal, percent: 50 });
  const configs = await Promise.all(SUBJECTS.map((subject) => served({ project, subject })));
  const [control, tried] = ["CONTROL", "TRIAL"].map(
    (arm) => SUBJECTS[configs.findIndex(({ trial }) => trial.arm === arm)],
  );
  return { project, proposal, control, tried };
}

/** A code agent that the project uses, with a trial of another secret. */
async function sceneWithSecret(client) {
  const settings = z.object({ apiKey: z.string().meta(ui.secret()) });
  const agent = defineAgent({ key: `a-${crypto.randomUUID()}`, name: "Support", prompt: "First.", settings });
  const worker = await client.register(agent);
  const found = await scene(async ({ project, proposal }) => {
    const profile = { project, blueprint: agent.key };
    await write(reins, "setProjectOverride", { project, agent: { blueprint: agent.key } });
    await write(reins, "saveProfile", { ...profile, values: { set: { apiKey: "live-secret" } } });
    await write(reins, "saveProfile", { ...profile, proposal, values: { set: { apiKey: "tried-secret" } } });
  });
  return {
    ...found,
    worker,
    newer: defineAgent({ key: agent.key, name: "Support", prompt: "Second.", settings }),
  };
}

describe("a read", () => {
  test("gives each subject and task the server's own answer, and a new subject sends nothing", async () => {
    const { project } = await scene();
    const network = await startNetwork(reins.url);
    const { client } = connectTo(reins, { url: network.url, cacheSize: 1, timeoutMs: 600_000 });
    const variables = { name: "Ada" };
    await client.config({ project });
    const { writes } = network;
    for (const subject of [undefined, "Zoë 🙂", ...SUBJECTS.slice(0, 10)]) {
      for (const scope of [
        { project, subject },
        { project, subject, variables },
      ])
        expect(await client.config(scope)).toMatchObject(await served(scope));
    }
    expect(network.writes).toBe(writes);

    for (const scope of SUBJECTS.slice(0, 8).map((task) => ({ project, task })))
      expect(await client.config(scope)).toMatchObject(await served(scope));
  });

  test("follows the trial to 100%, to its stop and to its release", async () => {
    const { project, proposal, control, tried } = await scene();
    const { client } = connectTo(reins);
    async function seen() {
      const configs = [undefined, control, tried].map((subject) => client.config({ project, subject }));
      return (await Promise.all(configs)).map(({ instructions, trial }) => [instructions, trial]);
    }
    const forAll = (instructions, trial) => Array.from({ length: 3 }, () => [instructions, trial]);

    expect(await seen()).toEqual([
      ["Help {name}.", { proposal, arm: null }],
      ["Help {name}.", { proposal, arm: "CONTROL" }],
      ["Delight {name}.", { proposal, arm: "TRIAL" }],
    ]);
    await write(reins, "setTrial", { proposal, percent: 100 });
    await expect.poll(seen).toEqual(forAll("Delight {name}.", { proposal, arm: "TRIAL" }));
    await write(reins, "stopTrial", { proposal });
    await expect.poll(seen).toEqual(forAll("Help {name}.", null));
    await write(reins, "releaseProposal", { proposal });
    await expect.poll(seen).toEqual(forAll("Delight {name}.", null));
  });

  test("that is pushed out of a full cache still gets its arm", async () => {
    const { project, tried } = await scene();
    const { client } = connectTo(reins, { cacheSize: 1 });
    const configs = await Promise.all(
      ["t1", "t2"].map((task) => client.config({ project, task, subject: tried })),
    );
    expect(configs.map(({ instructions }) => instructions)).toEqual(["Delight {name}.", "Delight {name}."]);
  });

  test("refuses a subject that a run would be refused for, even with no trial", async () => {
    const { client } = connectTo(reins);
    for (const subject of ["", "a\nb", "\ud83d", true])
      await expect(client.config({ subject })).rejects.toThrow(/^"subject" /);
    expect((await client.config({ subject: null })).trial).toBeNull();
  });

  test("takes a number for a subject, as for any key", async () => {
    const { client } = connectTo(reins);
    const { project } = await scene();
    const { trial } = await client.config({ project, subject: 17 });
    expect(trial.arm).toBe((await client.config({ project, subject: "17" })).trial.arm);
    await client.run({ project, subject: 17 }, () => {});
    await client.recordRun({ project, subject: 17 }, () => {});
    await client.flush();
    const run = { subject: "17", arm: trial.arm };
    expect(await runsOf(reins, project, "subject arm")).toEqual([run, run]);
  });

  test("gives an old worker its own version in both arms, each with its secret", async () => {
    const { client } = connectTo(reins);
    const { project, control, tried, worker, newer } = await sceneWithSecret(client);
    await client.register(newer);
    const configs = await Promise.all([control, tried].map((subject) => worker.config({ project, subject })));
    expect(configs.map(({ basePrompt, settings }) => [basePrompt, settings.apiKey])).toEqual([
      ["First.", "live-secret"],
      ["First.", "tried-secret"],
    ]);
  });

  test("gets its arm where the server has to fill a hidden prompt", async () => {
    const { project, control, tried } = await scene(async ({ project, proposal }) => {
      const key = `a-${project}`;
      await write(reins, "registerBlueprint", { key, name: key, prompt: "Greet {name}." });
      await write(reins, "setProjectOverride", { project, agent: { blueprint: key } });
      await write(reins, "setProjectOverride", { project, proposal, model: "haiku" });
    });
    const { token } = await newToken(reins, { projects: [project], hidePrompts: true });
    const { client } = connectTo(reins, { token });
    for (const subject of [control, tried]) {
      const scope = { project, subject, variables: { name: "Ada" } };
      const { hash, trial } = await served(scope);
      expect(await client.config(scope)).toMatchObject({ promptHidden: true, hash, trial });
    }
  });
});

describe("a run", () => {
  test.each(["run", "recordRun"])("by %s is stored in the arm that its function got", async (kind) => {
    const { project, proposal, control, tried } = await scene();
    const { client, reported } = connectTo(reins, await newToken(reins, { projects: [project] }));
    const had = [];
    for (const unit of [{}, { subject: control }, { subject: tried, task: "t1" }, { task: "t2" }]) {
      const scope = { project, variables: { name: "Ada" }, ...unit };
      const { hash, trial } = await client[kind](scope, (run) => run.config);
      expect(await served(scope)).toMatchObject({ hash, trial });
      had.push({ subject: unit.subject ?? null, proposal, arm: trial.arm, config: { hash } });
    }
    await client.flush();
    expect(await runsOf(reins, project, "subject proposal arm config { hash }")).toEqual(had);
    expect(reported).toEqual([]);
  });

  test("keeps its subject and arm though its scope is reused and the trial ends meanwhile", async () => {
    const { project, proposal, control, tried } = await scene();
    const { client } = connectTo(reins);
    const scope = { project, subject: tried };
    const running = client.recordRun(scope, async (run) => {
      await write(reins, "stopTrial", { proposal });
      await expect.poll(() => client.config({ project })).toMatchObject({ trial: null });
      return run.config.instructions;
    });
    scope.subject = control;
    expect(await running).toBe("Delight {name}.");
    await client.flush();
    expect(await runsOf(reins, project, "subject arm")).toEqual([{ subject: tried, arm: "TRIAL" }]);
  });

  test("that its arm refuses is recorded as failed, unless the agent is switched off", async () => {
    const { client } = connectTo(reins);
    async function refuse(code, change) {
      const { project, tried } = await scene(async ({ project, proposal }) => {
        const key = `a-${project}`;
        await write(reins, "registerBlueprint", { key, name: key, prompt: "{order}", variables: ["order"] });
        await change({ project, proposal }, key);
      });
      const refused = client.recordRun({ project, subject: tried, idempotencyKey: "m1" }, () =>
        expect.unreachable(),
      );
      await expect(refused).rejects.toMatchObject({ code });
      await client.flush();
      return runsOf(reins, project, "status arm idempotencyKey error { message }");
    }

    const missing = await refuse("MISSING_VARIABLE", (input, blueprint) =>
      write(reins, "setProjectOverride", { ...input, agent: { blueprint } }),
    );
    expect(missing).toEqual([
      {
        status: "FAILED",
        arm: "TRIAL",
        idempotencyKey: expect.not.stringMatching(/^m1$/),
        error: { message: expect.stringContaining("order") },
      },
    ]);
    const off = await refuse("AGENT_DISABLED", async (input, blueprint) => {
      await write(reins, "setProjectOverride", { project: input.project, agent: { blueprint } });
      await write(reins, "setAgentEnabled", { ...input, blueprint, enabled: false });
    });
    expect(off).toEqual([]);
  });
});

describe("the cache file", () => {
  async function withFile() {
    const cacheFile = path.join(temporaryFolder(), "reins.json");
    const network = await startNetwork(reins.url);
    const start = () => connectTo(reins, { url: network.url, cacheFile }).client;
    return { cacheFile, network, start };
  }

  test("serves both arms in an outage, until the client hears that the trial has ended", async () => {
    const { project, proposal, control, tried } = await scene();
    const { cacheFile, network, start } = await withFile();
    const first = start();
    await first.config({ project, subject: control });
    await first.close();

    network.cut();
    const client = start();
    const chat = { project, subject: tried, variables: { name: "Ada" } };
    expect(await client.config({ project, subject: control })).toMatchObject({
      instructions: "Help {name}.",
    });
    expect(await client.recordRun(chat, (run) => run.config)).toMatchObject({
      ...(await served(chat)),
      stale: true,
    });

    await write(reins, "stopTrial", { proposal });
    network.down = false;
    await expect.poll(() => client.config(chat)).toMatchObject({ instructions: "Help Ada.", trial: null });
    await client.close();
    expect(await runsOf(reins, project, "subject arm")).toEqual([{ subject: tried, arm: "TRIAL" }]);
    expect(readFileSync(cacheFile, "utf8")).not.toContain("Delight");
  });

  test("has one entry for all subjects, and neither a subject nor an arm's secret", async () => {
    const { cacheFile, start } = await withFile();
    const client = start();
    const { project, proposal, worker } = await sceneWithSecret(client);
    for (const subject of SUBJECTS) await worker.config({ project, subject });
    await client.close();
    const text = readFileSync(cacheFile, "utf8");
    expect(JSON.parse(text).configs).toMatchObject([{ trial: { proposal, percent: 50 } }]);
    expect(text).not.toMatch(/customer-|-secret/);
  });

  test("from a snapshot has the trial", async () => {
    const { project, tried } = await scene();
    const { cacheFile, network, start } = await withFile();
    const scopesFor = () => [{ project }];
    await takeSnapshot({ url: network.url, token: reins.token, file: cacheFile, agents: [], scopesFor });
    network.cut();
    expect((await start().config({ project, subject: tried })).instructions).toBe("Delight {name}.");
  });

  test("gives the arms of the shared cases, and is refused if its trial is damaged", async () => {
    const { base, arms } = JSON.parse(
      readFileSync(new URL("../../../prompt/cases.json", import.meta.url), "utf8"),
    );
    const { cacheFile, network, start } = await withFile();
    const configOf = (model) => ({
      ...base,
      agent: null,
      templateHash: "",
      revision: 1,
      variables: [],
      model,
    });
    const reads = arms.flatMap(({ name, proposal, request, armAt }) =>
      Object.entries(armAt).map(([percent, arm]) => ({
        scope: { ...request, profile: `${name} at ${percent}` },
        trial: { proposal, percent: Number(percent), config: configOf("TRIAL") },
        expected: { model: arm ?? "CONTROL", trial: { proposal, arm } },
      })),
    );
    const configs = reads.map(({ scope: { subject, ...scope }, trial }) => ({
      scope,
      savedAt: new Date().toISOString(),
      config: configOf("CONTROL"),
      trial,
    }));
    const text = JSON.stringify({ reinsCache: 1, url: `${network.url}/graphql`, agents: [], configs });
    writeFileSync(cacheFile, text);
    network.cut();
    const client = start();
    for (const { scope, expected } of reads)
      expect(await client.config(scope), scope.profile).toMatchObject(expected);

    writeFileSync(cacheFile, text.replace('"proposal":12', '"proposal":"12"'));
    await expect(start().config(reads[0].scope)).rejects.toThrow("is damaged at /configs/0/trial/proposal");
  });
});
