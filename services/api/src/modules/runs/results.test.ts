import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { KEY, startLiteLlm } from "../../../test/litellm.ts";
import { ownScene, sharedScene } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";

const scene = sharedScene();

const RESULTS = `cost durationMs error { name message } scores { name value }
  usage { model inputTokens cachedInputTokens outputTokens cost }`;

async function started(input = {}, on = scene) {
  const model = `model-${randomUUID()}`;
  const [project, { key: blueprint }] = [await on.project(), await on.register({ model })];
  const { run } = await on.write("startRun", { project, blueprint, ...input }, "run { id }");
  const finish = async (results) =>
    (await on.write("finishRun", { id: run.id, outcome: "SUCCEEDED", ...results }, `run { ${RESULTS} }`)).run;
  return { id: run.id, project, model, finish };
}

describe("a run's cost", () => {
  const usage = { inputTokens: 1000, cachedInputTokens: 400, outputTokens: 100 };

  it("is the worker's own figure, else the price's, and is fixed once it is stored", async () => {
    const { model, finish } = await started();
    await scene.write("setModelPrice", { model, price: { input: 3, cachedInput: 0.3, output: 15 } });
    const results = { usage: [usage, { ...usage, model: "unpriced", cost: 0.1 }] };
    const run = await finish(results);
    expect(run.usage).toEqual([
      { ...usage, model, cost: 0.00342 },
      { ...usage, model: "unpriced", cost: 0.1 },
    ]);
    expect(run.cost).toBe(0.10342);

    await scene.write("setModelPrice", { model, price: { input: 30, output: 150 } });
    expect([await finish(results), await finish({})]).toEqual([run, run]);
  });

  it("is null, and never 0, without usage or without a price", async () => {
    expect((await (await started()).finish({})).cost).toBeNull();
    const run = await (await started()).finish({ usage: [usage, { ...usage, cost: 1 }] });
    expect([run.cost, ...run.usage.map(({ cost }) => cost)]).toEqual([null, null, 1]);
  });

  it("goes by LiteLLM's price where Reins has none, and takes LiteLLM's zeros for no price", async () => {
    const info = {
      input_cost_per_token: 3e-6,
      output_cost_per_token: 1.5e-5,
      cache_read_input_token_cost: 3e-7,
    };
    const proxy = await startLiteLlm({
      deployments: [
        { name: "smart", info: { mode: "chat" } },
        { name: "smart", info },
        { name: "local", info: { input_cost_per_token: 0, output_cost_per_token: 0 } },
      ],
    });
    const own = await ownScene({ env: { REINS_LITELLM_URL: proxy.url, REINS_LITELLM_KEY: KEY } });
    const costs = async () => {
      const { finish } = await started({}, own);
      const run = await finish({ usage: ["smart", "local"].map((model) => ({ ...usage, model })) });
      return run.usage.map(({ cost }) => cost);
    };
    const prices = async () =>
      (await own.query("{ models { priceSource price { input cachedInput output } } }")).models;
    expect(await costs()).toEqual([0.00342, null]);
    expect(await prices()).toEqual([
      { priceSource: "LITELLM", price: { input: 3, cachedInput: 0.3, output: 15 } },
      { priceSource: null, price: null },
    ]);

    await own.write("setModelPrice", { model: "smart", price: { input: 1, output: 0 } });
    expect([await costs(), (await prices())[0].priceSource]).toEqual([[0.001, null], "REINS"]);
    await own.write("setModelPrice", { model: "smart", price: null });
    expect(await costs()).toEqual([0.00342, null]);
  });

  it("refuses a negative price, and lists one for a model that isn't on offer", async () => {
    const model = `model-${randomUUID()}`;
    expect(await scene.refusal("setModelPrice", { model, price: { input: -1, output: 1 } })).toMatchObject({
      path: "/price/input",
    });
    await scene.write("setModelPrice", { model, price: { input: 0, output: 0 } });
    const { pricedModels } = await scene.query("{ pricedModels { name price { input } } }");
    expect(pricedModels).toContainEqual({ name: model, price: { input: 0 } });
  });
});

describe("a run's error and scores", () => {
  it("come with its end or later, and a later score replaces one of the same name", async () => {
    const { id, project, finish } = await started({ idempotencyKey: "k" });
    const error = { name: "RateLimit", message: "Slow down.\n" };
    await finish({ outcome: "FAILED", error, scores: [{ name: "fit", value: 0 }] });
    await scene.write("scoreRun", { id, scores: [{ name: "__proto__", value: 2 }] });
    const late = { project, idempotencyKey: "k", scores: [{ name: "fit", value: 1 }] };
    expect((await scene.write("scoreRun", late, `run { ${RESULTS} }`)).run).toMatchObject({
      error,
      durationMs: expect.any(Number),
      scores: [
        { name: "fit", value: 1 },
        { name: "__proto__", value: 2 },
      ],
    });
    const { history } = await scene.query(
      "{ history(kinds: [RUN], first: 1) { nodes { changes { nodes { differences { path before after } } } } } }",
    );
    expect(history.nodes[0].changes.nodes[0].differences).toEqual([
      { path: "/scores/fit", before: 0, after: 1 },
    ]);
  });

  it("are refused with their cause, which leaves the run as it was", async () => {
    const { id, project } = await started();
    const scores = [{ name: "fit", value: 1 }];
    const negative = { id, outcome: "FAILED", usage: [{ inputTokens: 1, outputTokens: -1 }] };
    const refusals = [
      await scene.refusal("finishRun", negative),
      await scene.refusal("scoreRun", { id, scores: [{ name: " ", value: 1 }] }),
      await scene.refusal("scoreRun", { scores }),
      await scene.refusal("scoreRun", { project, idempotencyKey: "unknown", scores }),
    ];
    expect(refusals.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "BAD_USER_INPUT /usage/0/outputTokens",
      "BAD_USER_INPUT /scores/0/name",
      "BAD_USER_INPUT /id",
      "NOT_FOUND /idempotencyKey",
    ]);
  });
});

describe("storeVariables: false", () => {
  it("fills the start's own answer, and stores neither the values nor any hash of them", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ prompt: "Help {{name}}.", variables: ["name"] });
    const variables = { name: "private-name" };
    const filled = await scene.config({ project, blueprint, variables }, "hash templateHash");
    const input = { project, blueprint, variables, storeVariables: false, idempotencyKey: "k" };
    const fields = "id variables drift { path } config { systemPrompt hash problems { code } }";
    const { run } = await scene.write("startRun", input, `run { ${fields} }`);
    const shown = (systemPrompt, hash) => ({
      ...{ id: run.id, variables: null, drift: [] },
      config: { systemPrompt, hash, problems: [] },
    });
    expect(run).toEqual(shown("Help private-name.", filled.hash));
    expect((await scene.query(`{ run(id: "${run.id}") { ${fields} } }`)).run).toEqual(
      shown("Help {{name}}.", filled.templateHash),
    );

    // Only a stored hash could tell these values from the first.
    const retry = { ...input, variables: { name: "other" }, traceId: "another attempt" };
    expect((await scene.write("startRun", retry, "run { id }")).run.id).toBe(run.id);
    expect(await scene.refusal("startRun", { ...input, idempotencyKey: "l", variables: {} })).toMatchObject({
      code: "MISSING_VARIABLE",
    });
    await scene.record({ ...input, idempotencyKey: "m" });
    expect(await tablesHolding(scene.reins, ["private-name", filled.hash])).toEqual([]);
  });
});
