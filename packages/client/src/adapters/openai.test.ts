import OpenAI from "openai";
import { expect, test, vi } from "vitest";
import { configWith, SCHEMA, wholeConfig } from "../../test/config.ts";
import { startProvider } from "../../test/provider.ts";
import { openAiOptions } from "./openai.ts";

async function send(config, setup) {
  const { url, requests } = await startProvider();
  const onWarning = vi.fn();
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: "none" });
  await openai.chat.completions.create(openAiOptions(config, { turns: "Mine.", onWarning, ...setup }));
  return { request: requests[0], warnings: onWarning.mock.calls.flat() };
}

test("nothing arrives that nobody set", async () => {
  expect(await send(configWith({ model: "first" }))).toStrictEqual({
    request: { model: "first", messages: [{ role: "user", content: "Mine." }] },
    warnings: [],
  });
});

test("the whole request arrives, and what OpenAI lacks is reported", async () => {
  const providerOptions = { openai: { service_tier: "flex" }, google: { cachedContent: "c" } };
  const { request, warnings } = await send(
    wholeConfig({ fallbackModels: ["second"], parameters: { providerOptions } }),
    { strict: true },
  );
  expect(request).toStrictEqual({
    model: "first",
    messages: [
      { role: "system", content: "Review.\n\nBe brief." },
      { role: "user", content: "An example." },
      { role: "assistant", content: "Its answer." },
      { role: "user", content: "Mine." },
    ],
    temperature: 0,
    top_p: 0.9,
    max_completion_tokens: 500,
    stop: ["END"],
    seed: 7,
    presence_penalty: 0.1,
    frequency_penalty: 0.2,
    reasoning_effort: "low",
    response_format: { type: "json_schema", json_schema: { name: "answer", schema: SCHEMA, strict: true } },
    service_tier: "flex",
  });
  expect(JSON.stringify(request)).toContain(JSON.stringify(SCHEMA));
  expect(warnings).toEqual([
    'Not passed on to OpenAI, of agent "reviewer": topK, maxTurns, providerOptions.google, fallbackModels. To try the fallback models, call through withFallbacks().',
  ]);
});

test("a provider's option can't replace the model, the prompt, a parameter or the tools", async () => {
  const openai = {
    model: "dear",
    messages: [],
    temperature: 2,
    tools: [{}],
    web_search_options: {},
    max_tokens: 9,
    user: "ada",
  };
  const parameters = { temperature: 1, maxOutputTokens: 1, providerOptions: { openai } };
  const { request, warnings } = await send(configWith({ model: "first", parameters }));
  expect(request).toStrictEqual({
    model: "first",
    messages: [expect.anything()],
    temperature: 1,
    max_completion_tokens: 1,
    user: "ada",
  });
  expect(warnings[0]).toMatch(
    /openai\.model, .*\.messages, .*\.temperature, .*\.tools, .*\.web_search_options, .*\.max_tokens\.$/,
  );
});

test("only the tools that the agent may use arrive", async () => {
  const tools = ["search", "refund"].map((name) => ({ type: "function", function: { name } }));
  const banning = (...disallowedTools) => send(configWith({ model: "first", disallowedTools }), { tools });
  expect((await banning("refund")).request.tools).toEqual([tools[0]]);
  expect((await banning("refund", "search")).request).not.toHaveProperty("tools");
});

test("forgetting the turns is an error", () => {
  expect(() => openAiOptions(wholeConfig())).toThrow(/Give the adapter your turns/);
});
