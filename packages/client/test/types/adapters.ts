// Compiled by types.test.ts, and never run: each adapter's options fit its SDK's own types.
import { openai as openAiModel } from "@ai-sdk/openai";
import { query } from "@anthropic-ai/claude-agent-sdk";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, streamText, tool, type ModelMessage } from "ai";
import OpenAI from "openai";
import { z } from "zod";
import {
  aiSdkOptions,
  anthropicOptions,
  claudeAgentSdkOptions,
  openAiOptions,
  withFallbacks,
  type BaseRun,
  type Config,
} from "../../src/index.ts";

declare const config: Config<{ depth: number }>;

query({ prompt: "Hi.", options: claudeAgentSdkOptions(config) });

declare const history: ModelMessage[];
const setup = { provider: openAiModel, tools: { search: tool({ inputSchema: z.object({}) }) } };
await generateText({ ...aiSdkOptions(config, setup), prompt: "Hi." });
await generateText(aiSdkOptions(config, { ...setup, turns: "Hi." }));
streamText({ ...aiSdkOptions(config, { turns: history }), maxRetries: 0 });
const parts = aiSdkOptions(config, { turns: [{ role: "user", content: [{ type: "text", text: "Hi." }] }] });
await generateText(parts);
// @ts-expect-error -- The turns are the prompt.
await generateText({ ...aiSdkOptions(config, { turns: "Hi." }), prompt: "Hi." });

const { completions } = new OpenAI().chat;
declare const chat: { turns: OpenAI.ChatCompletionMessageParam[]; tools: OpenAI.ChatCompletionTool[] };
void (await completions.create(openAiOptions(config, { turns: "Hi." }))).choices;
await completions.create({ ...openAiOptions(config, chat), stream: true });
const inline = openAiOptions(config, {
  turns: [{ role: "user", content: [{ type: "text", text: "Hi." }] }],
  tools: [{ type: "function", function: { name: "search", parameters: { required: ["text"] } } }],
});
await completions.create(inline);
// @ts-expect-error -- The turns are required.
openAiOptions(config, {});
// @ts-expect-error -- There is no such role.
await completions.create(openAiOptions(config, { turns: [{ role: "customer", content: "Hi." }] }));

const { messages } = new Anthropic();
declare const talk: { turns: Anthropic.MessageParam[]; tools: Anthropic.ToolUnion[] };
void (await messages.create(anthropicOptions(config, { turns: "Hi." }))).content;
messages.stream(anthropicOptions(config, talk));
const blocks = anthropicOptions(config, {
  turns: [{ role: "user", content: [{ type: "text", text: "Hi." }] }],
  tools: [{ name: "search", input_schema: { type: "object", required: ["text"] } }],
});
await messages.create(blocks);

(await withFallbacks(config, ({ settings }) => Promise.resolve(settings.depth))) satisfies number;

declare const run: BaseRun;
run.addUsage(await completions.create(inline));
for await (const chunk of await completions.create({ ...inline, stream: true })) run.addUsage(chunk);
run.addUsage(await new OpenAI().responses.create({ model: "gpt-5" }), config);
run.addUsage(await messages.stream(blocks).finalMessage());
run.addUsage((await messages.create(blocks)).usage, { cost: 1 });
run.addUsage(await generateText(parts));
run.addUsage(await streamText({ ...parts, onFinish: run.addUsage }).totalUsage);
for await (const message of query({ prompt: "Hi." })) if (message.type === "result") run.addUsage(message);
// @ts-expect-error -- A stream's usage has to be awaited.
run.addUsage(streamText(parts));
// @ts-expect-error -- So has an answer.
run.addUsage(completions.create(inline));
// @ts-expect-error -- The output tokens are missing.
run.addUsage({ inputTokens: 1 });
