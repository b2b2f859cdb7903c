// The real SDKs answer here, from the stand-in for their providers.
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, streamText, tool } from "ai";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { z } from "zod";
import { configWith } from "../../test/config.ts";
import { startProvider } from "../../test/provider.ts";
import { withFallbacks } from "../index.ts";
import { UsageTally } from "./usage-tally.ts";

const ONE_CALL = { inputTokens: 1000, cachedInputTokens: 600, outputTokens: 50 };
const messages = [{ role: "user", content: "Hi." }];
const config = configWith({ model: "first", fallbackModels: ["second"] });
const quietly = { onFallback() {} };

async function scene(options) {
  const { url } = await startProvider(options);
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: "none", maxRetries: 0 });
  return {
    tally: new UsageTally(config),
    openai,
    anthropic: new Anthropic({ baseURL: url, apiKey: "none" }),
    model: createOpenAI({ baseURL: `${url}/v1`, apiKey: "none" }).chat("first"),
    ask: ({ model }, more) => openai.chat.completions.create({ model, messages, ...more }),
  };
}

const request = { model: "first", max_tokens: 100, messages };

test.each([
  ["OpenAI's chat completion", ({ ask }) => ask(config)],
  ["OpenAI's response", ({ openai }) => openai.responses.create({ model: "first", input: "Hi." })],
  ["Anthropic's message", ({ anthropic }) => anthropic.messages.create(request)],
  ["Anthropic's stream", ({ anthropic }) => anthropic.messages.stream(request).finalMessage()],
  ["the AI SDK's result", ({ model }) => generateText({ model, messages })],
  [
    "the AI SDK's stream",
    ({ model }) => new Promise((onFinish) => void streamText({ model, messages, onFinish }).consumeStream()),
  ],
])("%s counts cached tokens once, and so does its usage alone", async (_name, call) => {
  const { tally, ...sdks } = await scene({ renames: { first: "first-2026-01-01" } });
  const answer = await call(sdks);
  tally.add(answer);
  expect(tally.entries).toEqual([ONE_CALL]);
  tally.add(answer.usage, { model: "other", cost: 2 });
  expect(tally.entries).toEqual([ONE_CALL, { ...ONE_CALL, model: "other", cost: 2 }]);
});

test("every step of the AI SDK counts", async () => {
  const { tally, model } = await scene({ callsTool: { name: "search", input: {} } });
  const tools = { search: tool({ inputSchema: z.object({}), execute: () => "Nothing." }) };
  tally.add(await generateText({ model, messages, tools, stopWhen: ({ steps }) => steps.length === 3 }));
  expect(tally.entries).toEqual([{ inputTokens: 3000, cachedInputTokens: 1800, outputTokens: 150 }]);
});

test.each([
  [
    "the answer that is returned",
    async ({ tally, ask }) => tally.add(await withFallbacks(config, ask, quietly)),
  ],
  ["its usage alone", async ({ tally, ask }) => tally.add((await withFallbacks(config, ask, quietly)).usage)],
  [
    "an answer inside the call",
    ({ tally, ask }) => withFallbacks(config, async (it) => tally.add(await ask(it)), quietly),
  ],
])("%s goes to the fallback that gave it, whatever the provider calls that", async (_name, call) => {
  const { tally, ask } = await scene({ overloaded: ["first"], renames: { second: "deployment-7" } });
  await call({ tally, ask });
  tally.add({ inputTokens: 1, outputTokens: 1 });
  expect(tally.entries).toEqual([
    { ...ONE_CALL, model: "second" },
    { inputTokens: 1, cachedInputTokens: 0, outputTokens: 1 },
  ]);
});

test("the chunks of a stream go to the fallback that they name", async () => {
  const { tally, ask } = await scene({ overloaded: ["first"], renames: { second: "second-2026-01-01" } });
  const stream = await withFallbacks(config, (it) => ask(it, { stream: true }), quietly);
  for await (const chunk of stream) tally.add(chunk);
  expect(tally.entries).toEqual([{ ...ONE_CALL, model: "second" }]);
});

test("a run that starts inside another's call keeps its own model", async () => {
  const entries = await withFallbacks(config, () => {
    const inner = new UsageTally(configWith({ model: "small", fallbackModels: [] }));
    inner.add(ONE_CALL);
    return inner.entries;
  });
  expect(entries).toEqual([ONE_CALL]);
});

test("only the latest result of a Claude Code session counts, and a crash's zeros or a guess at the cost don't", () => {
  const tally = new UsageTally(config);
  const result = (session_id, inputTokens, more) => ({
    type: "result",
    session_id,
    modelUsage: { opus: { inputTokens, outputTokens: 1, costUSD: inputTokens / 10, ...more } },
  });
  tally.add(result("a", 10));
  tally.add(result("a", 30));
  tally.add({ ...result("a", 0), modelUsage: {} });
  tally.add(result("a", 0, { outputTokens: 0 }));
  tally.add(result("b", 20));
  tally.add(result("c", 7, { costBasis: "unknown" }));
  expect(tally.entries).toEqual([
    { model: "opus", inputTokens: 50, cachedInputTokens: 0, outputTokens: 2, cost: 5 },
    { model: "opus", inputTokens: 7, cachedInputTokens: 0, outputTokens: 1 },
  ]);
});

test("any number of calls stays within what the server takes", () => {
  const tally = new UsageTally(config);
  for (let call = 0; call < 300; call++) tally.add({ inputTokens: 10_000_000, outputTokens: 1 });
  expect(tally.entries.map(({ inputTokens }) => inputTokens)).toEqual([2_140_000_000, 860_000_000]);
  for (let model = 2; model < 100; model++) tally.add(ONE_CALL, { model: `m${model}` });
  expect(() => tally.add(ONE_CALL, { model: "more" })).toThrow("100 models at most");
  expect(tally.entries).toHaveLength(100);
});

test.each([
  [undefined, "no counts of tokens"],
  [{ choices: [] }, "no counts of tokens"],
  [Promise.resolve(ONE_CALL), "Await it"],
  [{ ...ONE_CALL, inputTokens: NaN }, "input tokens must be a whole number"],
  [{ ...ONE_CALL, outputTokens: 2 ** 31 }, "output tokens must be a whole number"],
  [{ ...ONE_CALL, cachedInputTokens: -1 }, "cached tokens must be a whole number"],
  [{ ...ONE_CALL, inputTokens: 599 }, "more cached tokens than input tokens"],
  [{ ...ONE_CALL, cost: Infinity }, "cost must be"],
  [{ ...ONE_CALL, model: "a\0" }, "U+0000"],
])("the usage %j is refused", (usage, message) => {
  expect(() => new UsageTally(config).add(usage)).toThrow(message);
});
