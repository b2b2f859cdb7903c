import { createOpenAI } from "@ai-sdk/openai";
import { generateText, jsonSchema, streamText, tool } from "ai";
import { expect, test, vi } from "vitest";
import { configWith, SCHEMA, wholeConfig } from "../../test/config.ts";
import { startProvider } from "../../test/provider.ts";
import { aiSdkOptions } from "./ai-sdk.ts";

test("nothing is added that nobody set", () => {
  expect(aiSdkOptions(configWith({ model: "opus" }))).toStrictEqual({ model: "opus" });
});

test("the provider makes the model, and the prompt has the names of both versions", () => {
  const config = configWith({ model: "opus", basePrompt: "Review.", instructions: "Be brief." });
  expect(aiSdkOptions(config, { provider: (modelId) => ({ modelId }) })).toEqual({
    model: { modelId: "opus" },
    instructions: "Review.\n\nBe brief.",
    system: "Review.\n\nBe brief.",
  });
});

test("a missing model isn't made up", () => {
  expect(() => aiSdkOptions(configWith({}))).toThrow(expect.objectContaining({ code: "NO_MODEL" }));
});

test.each([
  [{ tools: [] }, []],
  [{ tools: ["Read", "Unknown"] }, ["Read"]],
  [{ tools: ["Bash(git log:*)"] }, []],
  [{ tools: ["mcp__git"] }, ["mcp__git__log"]],
  [{ tools: ["Read", "Bash"], disallowedTools: ["Read"] }, ["Bash"]],
  [{ disallowedTools: ["Bash(rm:*)", "mcp__*"] }, ["Read"]],
])("%j leaves the tools %j", (fields, names) => {
  const tools = { Read: {}, Bash: {}, mcp__git__log: {}, mcp__github__merge: {} };
  const options = aiSdkOptions(configWith({ model: "opus", ...fields }), { tools });
  expect(Object.keys(options.tools)).toEqual(names);
  expect(options.activeTools).toEqual(names);
});

test("a restriction holds for tools that the adapter wasn't shown", () => {
  expect(aiSdkOptions(configWith({ model: "opus", disallowedTools: ["Bash"] })).activeTools).toEqual([]);
});

const VERDICT = { reason: "It reads well.", approved: true };

async function scene(behaviour = { answer: JSON.stringify(VERDICT) }) {
  const { url, requests } = await startProvider(behaviour);
  const { chat } = createOpenAI({ baseURL: `${url}/v1`, apiKey: "none" });
  const onWarning = vi.fn();
  return { requests, onWarning, setup: { provider: chat, onWarning, turns: "Mine." } };
}

test("the whole request arrives through the SDK, and the answer is parsed", async () => {
  const { requests, onWarning, setup } = await scene();
  const config = wholeConfig({
    parameters: { topK: undefined, providerOptions: { openai: { user: "ada" } } },
  });
  const { output } = await generateText(aiSdkOptions(config, setup));

  expect(output).toEqual(VERDICT);
  expect(requests).toMatchObject([
    {
      model: "first",
      messages: [
        { role: "system", content: "Review.\n\nBe brief." },
        { role: "user", content: "An example." },
        { role: "assistant", content: "Its answer." },
        { role: "user", content: "Mine." },
      ],
      temperature: 0,
      top_p: 0.9,
      max_tokens: 500,
      stop: ["END"],
      seed: 7,
      presence_penalty: 0.1,
      frequency_penalty: 0.2,
      reasoning_effort: "low",
      user: "ada",
    },
  ]);
  expect(JSON.stringify(requests[0].response_format.json_schema.schema)).toBe(JSON.stringify(SCHEMA));
  expect(aiSdkOptions(wholeConfig(), setup).topK).toBe(40);
  expect(onWarning).not.toHaveBeenCalled();
});

test("an answer with an output schema streams piece by piece", async () => {
  const { setup } = await scene();
  const result = streamText(aiSdkOptions(configWith({ model: "first", outputSchema: SCHEMA }), setup));
  const partials = [];
  for await (const partial of result.partialOutputStream) partials.push(partial);
  expect(partials).toContainEqual({ reason: "It re" });
  expect(await result.output).toEqual(VERDICT);
});

test("an answer that isn't JSON fails the call", async () => {
  const { setup } = await scene({ answer: "No." });
  const options = aiSdkOptions(configWith({ model: "first", outputSchema: SCHEMA }), setup);
  await expect(generateText(options)).rejects.toThrow(/answer isn't JSON/);
});

test("maxTurns ends a model that keeps calling tools", async () => {
  const { requests, setup } = await scene({ callsTool: { name: "search", input: {} } });
  const tools = { search: tool({ inputSchema: jsonSchema({ type: "object" }), execute: () => "Nothing." }) };
  await generateText(
    aiSdkOptions(configWith({ model: "first", parameters: { maxTurns: 3 } }), { ...setup, tools }),
  );
  expect(requests).toHaveLength(3);
});

test("beside a prompt of the caller's, the agent's messages are reported", async () => {
  const { requests, onWarning, setup } = await scene();
  const config = configWith({ model: "first", messages: wholeConfig().messages });
  await generateText({ ...aiSdkOptions(config, { ...setup, turns: undefined }), prompt: "Mine." });
  expect(requests[0].messages).toEqual([{ role: "user", content: "Mine." }]);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("messages (give the adapter your turns)")]]);
});

test("version 6 has no reasoning option, which is reported", () => {
  const onWarning = vi.fn();
  const config = configWith({ model: "first", parameters: { reasoningEffort: "low" } });
  const options = aiSdkOptions(config, { provider: () => ({ specificationVersion: "v3" }), onWarning });
  expect(options).not.toHaveProperty("reasoning");
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("reasoningEffort")]]);
});
