import { expect, test } from "vitest";
import { configWith } from "../../test/config.ts";
import { claudeAgentSdkOptions } from "./claude-agent-sdk.ts";

test("nothing is added that nobody set", () => {
  expect(claudeAgentSdkOptions(configWith({}))).toStrictEqual({});
});

test("everything that is set is passed on, an empty list of tools too", () => {
  const fields = { basePrompt: "Review.", instructions: "Be brief.", tools: [], disallowedTools: ["Bash"] };
  expect(claudeAgentSdkOptions(configWith({ ...fields, model: "opus", workingDir: "/srv/shop" }))).toEqual({
    model: "opus",
    agent: "reviewer",
    agents: { reviewer: { description: "Reviewer", prompt: "Review.", tools: [] } },
    systemPrompt: "Review.\n\nBe brief.",
    disallowedTools: ["Bash"],
    extraArgs: { "system-prompt-snapshot": "off" },
    cwd: "/srv/shop",
  });
});

test("instructions with no prompt are appended to Claude Code's own", () => {
  expect(claudeAgentSdkOptions(configWith({ agent: null, instructions: "Be brief." }))).toEqual({
    systemPrompt: { type: "preset", preset: "claude_code", append: "Be brief." },
    extraArgs: { "system-prompt-snapshot": "off" },
  });
});
