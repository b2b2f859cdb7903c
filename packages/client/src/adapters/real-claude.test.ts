// Both adapters meet the real Claude Code here. `npm test` installs it, and names it in REINS_TEST_CLAUDE.
import { spawn } from "node:child_process";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { expect, test, vi } from "vitest";
import { SCHEMA, wholeConfig } from "../../test/config.ts";
import { claudeEnvironment, startProvider } from "../../test/provider.ts";
import { temporaryFolder } from "../../test/scene.ts";
import { claudeAgentSdkOptions, claudeCodeArgs } from "../index.ts";
import { readUsage } from "../usage/read-usage.ts";

const [MODEL, FALLBACK] = ["claude-opus-4-6", "claude-sonnet-4-6"];
const LACKING =
  ": temperature, topP, topK, maxOutputTokens, stopSequences, seed, presencePenalty, frequencyPenalty, messages.";
const config = wholeConfig({
  model: MODEL,
  fallbackModels: [FALLBACK],
  tools: ["Read"],
  parameters: { maxTurns: 2 },
});

/** The model is overloaded, and its fallback never stops calling a tool. */
async function runClaude(options) {
  const callsTool = { name: "Read", input: { file_path: "missing.txt" } };
  const { url, requests } = await startProvider({ overloaded: [MODEL], callsTool });
  const home = temporaryFolder();
  const env = claudeEnvironment(url, home);
  const place = { env, cwd: home, pathToClaudeCodeExecutable: process.env.REINS_TEST_CLAUDE };
  for await (const message of query({ prompt: "Mine.", options: { ...options, ...place } })) {
    if (message.type === "result") return { requests, result: message };
  }
}

function expectWholeRequest({ requests, result }) {
  const [first] = requests;
  expect(first).toMatchObject({ model: MODEL, output_config: { effort: "low" } });
  expect(JSON.stringify(first.system)).toContain("Review.\\n\\nBe brief.");
  expect(first.tools).toMatchObject([{ name: "Read" }, { name: "StructuredOutput", input_schema: SCHEMA }]);
  expect(requests.filter(({ model }) => model === FALLBACK)).toHaveLength(2);
  expect(result.subtype).toBe("error_max_turns");
}

test("the Claude Agent SDK sends what it has a place for, the rest is reported, and its result gives the usage", async () => {
  const onWarning = vi.fn();
  const { requests, result } = await runClaude(claudeAgentSdkOptions(config, { onWarning }));
  expectWholeRequest({ requests, result });
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining(LACKING)]]);

  expect(result.total_cost_usd).toBeGreaterThan(0);
  expect(readUsage(result)).toEqual([
    {
      model: FALLBACK,
      inputTokens: 2000,
      cachedInputTokens: 1200,
      outputTokens: 100,
      cost: result.total_cost_usd,
    },
  ]);
});

test("so does Claude Code with the arguments", async () => {
  const onWarning = vi.fn();
  const { args } = await claudeCodeArgs(config, { onWarning });
  const spawnClaudeCodeProcess = ({ command, args: own, ...options }) =>
    spawn(command, [...own, ...args], options);
  expectWholeRequest(
    await runClaude({ spawnClaudeCodeProcess, systemPrompt: { type: "preset", preset: "claude_code" } }),
  );
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining(LACKING)]]);
});

test("an interactive Claude Code gets no flag that needs --print", async () => {
  const onWarning = vi.fn();
  const { args } = await claudeCodeArgs(config, { interactive: true, onWarning });
  expect(args.join(" ")).toMatch(/--fallback-model \S+ --effort low --system-prompt-snapshot/);
  expect(onWarning.mock.calls[0][0]).toContain(
    "maxTurns (it needs --print), outputSchema (it needs --print).",
  );
});
