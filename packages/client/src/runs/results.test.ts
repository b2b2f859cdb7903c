import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { TracerProvider } from "@opentelemetry/sdk-trace";
import { defineAgent } from "@reins/agent-defs";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startProvider } from "../../test/provider.ts";
import { connectTo, newProject, runsOf, startShared, write } from "../../test/scene.ts";
import { openAiOptions, withFallbacks } from "../index.ts";

const reins = await startShared();
const support = defineAgent({
  key: "support",
  name: "Support",
  model: "first",
  fallbackModels: ["second"],
  prompt: "Help {name}.",
  variables: ["name"],
});
await write(reins, "setModelPrice", {
  model: "second",
  price: { input: 1000, cachedInput: 100, output: 2000 },
});

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

describe.each(["run", "recordRun"])("%s", (method) => {
  async function scene() {
    const { client, reported } = connectTo(reins);
    const [project, worker] = await Promise.all([newProject(reins), client.register(support)]);
    return {
      client,
      reported,
      project,
      run: (work, scope) => worker[method]({ project, variables: { name: "Ada" }, ...scope }, work),
      stored: (fields) => client.flush().then(() => runsOf(reins, project, fields)),
    };
  }

  test("stores whom it was for, its scores, and the usage and cost of the model that answered", async () => {
    const { run, stored, reported } = await scene();
    const { url } = await startProvider({ overloaded: ["first"] });
    const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: "none", maxRetries: 0 }).chat;
    const ask = (config) => completions.create(openAiOptions(config, { turns: "Hi." }));
    const hash = await run(
      async ({ config, addUsage, addScores, addMetadata }) => {
        addUsage(await withFallbacks(config, ask, { onFallback() {} }));
        addScores({ helpful: 0, polite: true });
        addScores({ helpful: 0.5 });
        addMetadata({ turns: 2 });
        return config.hash;
      },
      { subject: "ada", traceId: "trace-1", title: "Refund", metadata: { queue: "a" } },
    );
    const fields = "status title subject traceId metadata cost config { hash } error { name }";
    expect(await stored(`${fields} scores { name value } usage { model inputTokens }`)).toEqual([
      {
        status: "SUCCEEDED",
        title: "Support: Refund",
        subject: "ada",
        traceId: "trace-1",
        metadata: { queue: "a", turns: 2 },
        config: { hash },
        error: null,
        scores: [
          { name: "helpful", value: 0.5 },
          { name: "polite", value: 1 },
        ],
        usage: [{ model: "second", inputTokens: 1000 }],
        cost: expect.closeTo(0.4 + 0.06 + 0.1),
      },
    ]);
    expect(reported).toEqual([]);
  });

  test("fills in variables that it doesn't store", async () => {
    const { run, stored } = await scene();
    expect(await run(({ config }) => config.systemPrompt, { storeVariables: false })).toBe("Help Ada.");
    expect(await stored("config { systemPrompt }")).toEqual([{ config: { systemPrompt: "Help {name}." } }]);
  });

  test("stores whatever is thrown, and throws it on", async () => {
    const { run, stored, reported } = await scene();
    const circle = { code: 7 };
    circle.self = circle;
    const cases = [
      [new TypeError("Mine."), "TypeError", "Mine."],
      [new OpenAI.APIConnectionTimeoutError({}), "APIConnectionTimeoutError", "Request timed out."],
      [new Error(), "Error", ""],
      ["Just text.", null, "Just text."],
      [undefined, null, "undefined"],
      [circle, null, expect.stringContaining("code: 7")],
      [
        { name: "a\nb".repeat(100), message: "\0\uD83D" },
        expect.stringMatching(/^a b.{196}…$/),
        "\uFFFD\uFFFD",
      ],
      [new Error("😀".repeat(200_000)), "Error", `${"😀".repeat(1999)}\uFFFD…`],
      [
        Object.defineProperty({}, "message", { get: () => circle.no.such }),
        null,
        "The error couldn't be read.",
      ],
    ];
    for (const [index, [thrown]] of cases.entries()) {
      const [caught] = await run(() => Promise.reject(thrown), { subject: `${index}` }).catch((it) => [it]);
      expect(caught === thrown).toBe(true);
    }
    const runs = await stored("subject status error { name message }");
    expect(runs.toSorted((a, b) => a.subject - b.subject)).toMatchObject(
      cases.map(([, name, message]) => ({ status: "FAILED", error: { name, message } })),
    );
    expect(reported).toEqual([]);
  });

  test("leaves out bad usage, scores and metadata, and keeps the rest and the caller's error", async () => {
    const { run, stored, reported } = await scene();
    const error = new Error("Mine.");
    const failed = run(({ addUsage, addScores, addMetadata }) => {
      addUsage({ inputTokens: 1.5, outputTokens: 1 });
      addUsage({ inputTokens: 3, outputTokens: 1 });
      addScores({ helpful: NaN });
      addScores({ "": 1 });
      addScores({ polite: 1 });
      addMetadata({ log: "a\0b" });
      throw error;
    });
    await expect(failed).rejects.toBe(error);
    expect(await stored("metadata error { message } usage { inputTokens } scores { name }")).toEqual([
      {
        metadata: null,
        error: { message: "Mine." },
        usage: [{ inputTokens: 3 }],
        scores: [{ name: "polite" }],
      },
    ]);
    expect(reported.map(({ message }) => message)).toEqual(
      ["whole number", "finite", "blank", "metadata"].map((word) => expect.stringContaining(word)),
    );
  });

  test("can fail with an error and still return, and says so when usage comes too late", async () => {
    const { run, stored, reported } = await scene();
    const { addUsage } = await run((it) => (it.setOutcome("FAILED", "No answer."), it));
    addUsage({ inputTokens: 1, outputTokens: 1 });
    expect(await stored("status error { message } usage { model }")).toEqual([
      { status: "FAILED", error: { message: "No answer." }, usage: [] },
    ]);
    expect(reported).toMatchObject([{ code: "RUN_ENDED" }]);
  });

  test("takes the trace id from OpenTelemetry's active span, once there is a tracer", async () => {
    const { run, stored } = await scene();
    const inSpan = (scope) =>
      trace.getTracer("test").startActiveSpan("chat", (span) => run(() => span.spanContext().traceId, scope));
    await inSpan({ subject: "untraced" });
    trace.setGlobalTracerProvider(new TracerProvider());
    onTestFinished(() => trace.disable());
    const ids = await Promise.all([inSpan({ subject: "a" }), inSpan({ subject: "b" })]);
    await inSpan({ subject: "own", traceId: "mine" });
    const runs = await stored("subject traceId");
    expect(Object.fromEntries(runs.map(Object.values))).toEqual({
      untraced: null,
      a: ids[0],
      b: ids[1],
      own: "mine",
    });
  });

  test("is refused before any work is done", async () => {
    const { run, stored, project } = await scene();
    const work = vi.fn();
    for (const [scope, code] of [
      [{ variables: {} }, "MISSING_VARIABLE"],
      [{ subject: "a\nb" }, "BAD_USER_INPUT"],
      [{ subject: "x".repeat(201) }, "LIMIT_EXCEEDED"],
      [{ title: "\0" }, "BAD_USER_INPUT"],
      [{ storeVariables: "false" }, "BAD_USER_INPUT"],
      [{ project: "gone" }, "NOT_FOUND"],
    ])
      await expect(run(work, scope)).rejects.toMatchObject({ code });
    await write(reins, "setAgentEnabled", { project, blueprint: "support", enabled: false });
    await expect(run(work, { task: "unread" })).rejects.toMatchObject({ code: "AGENT_DISABLED" });
    expect(work).not.toHaveBeenCalled();
    expect(await stored("id")).toEqual([]);
  });

  test("can be scored during its work, after it, and once it is stored", async () => {
    const { client, run, stored } = await scene();
    const done = await run((it) => client.scoreRun(it, { a: 1, b: 1, c: 1 }).then(() => it));
    await client.scoreRun(done, { b: 2 });
    await client.flush();
    await client.scoreRun(done, { c: 3 });
    expect(await stored("scores { value }")).toEqual([
      { scores: [{ value: 1 }, { value: 2 }, { value: 3 }] },
    ]);
    await expect(client.scoreRun(done, { a: NaN })).rejects.toThrow('"a" must be a finite number');
  });
});

test("a repeat under one's own key joins the run from another trace", async () => {
  const { client } = connectTo(reins);
  const scope = { project: await newProject(reins), idempotencyKey: "message-1" };
  await client.run({ ...scope, traceId: "a" }, async ({ id }) => {
    expect(await client.run({ ...scope, traceId: "b" }, (again) => again.id)).toBe(id);
  });
});

test("a score for no run is refused", async () => {
  const { client } = connectTo(reins);
  await expect(client.scoreRun({ idempotencyKey: "none" }, { a: 1 })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  await expect(client.scoreRun({}, { a: 1 })).rejects.toThrow("Name the run");
});
