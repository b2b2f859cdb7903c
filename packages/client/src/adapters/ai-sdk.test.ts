import { expect, test } from "vitest";
import { configWith } from "../../test/config.ts";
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
