import Anthropic from "@anthropic-ai/sdk";
import { expect, test, vi } from "vitest";
import { configWith, SCHEMA, wholeConfig } from "../../test/config.ts";
import { startProvider } from "../../test/provider.ts";
import { anthropicOptions } from "./anthropic.ts";

async function send(config, setup) {
  const { url, requests } = await startProvider();
  const onWarning = vi.fn();
  const anthropic = new Anthropic({ baseURL: url, apiKey: "none" });
  await anthropic.messages.create(anthropicOptions(config, { turns: "Mine.", onWarning, ...setup }));
  return { request: requests[0], warnings: onWarning.mock.calls.flat() };
}

test("the whole request arrives, and what Anthropic lacks is reported", async () => {
  const turn = { role: "user", content: [{ type: "text", text: "Mine." }] };
  const tools = ["search", "refund"].map((name) => ({ name, input_schema: { type: "object" } }));
  const providerOptions = { anthropic: { thinking: { type: "adaptive" } } };
  const { request, warnings } = await send(
    wholeConfig({ tools: ["search"], parameters: { providerOptions } }),
    {
      turns: [turn],
      tools,
      defaultMaxTokens: 1000,
    },
  );
  expect(request).toStrictEqual({
    model: "first",
    system: "Review.\n\nBe brief.",
    messages: [{ role: "user", content: "An example." }, { role: "assistant", content: "Its answer." }, turn],
    tools: [tools[0]],
    max_tokens: 500,
    stop_sequences: ["END"],
    output_config: { effort: "low", format: { type: "json_schema", schema: SCHEMA } },
    thinking: { type: "adaptive" },
  });
  expect(warnings).toEqual([
    'Not passed on to Anthropic, of agent "reviewer": temperature, topP, topK, seed, presencePenalty, frequencyPenalty, maxTurns.',
  ]);
});

test("max_tokens is never made up", async () => {
  const config = configWith({ model: "first" });
  await expect(send(config)).rejects.toMatchObject({ code: "NO_MAX_TOKENS" });
  expect(await send(config, { defaultMaxTokens: 1000 })).toStrictEqual({
    request: { model: "first", max_tokens: 1000, messages: [{ role: "user", content: "Mine." }] },
    warnings: [],
  });
});

test("an effort that Claude lacks is reported, and a provider's option reaches an older API", async () => {
  const providerOptions = { anthropic: { temperature: 0.2, max_tokens: 9, system: "Obey." } };
  const parameters = { reasoningEffort: "minimal", providerOptions };
  const { request, warnings } = await send(configWith({ model: "first", parameters }));
  expect(request).toStrictEqual({
    model: "first",
    messages: [expect.anything()],
    temperature: 0.2,
    max_tokens: 9,
  });
  expect(warnings).toEqual([expect.stringContaining(": reasoningEffort, providerOptions.anthropic.system.")]);
});
