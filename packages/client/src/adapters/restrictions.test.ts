import { expect, test } from "vitest";
import { configWith } from "../../test/config.ts";
import { aiSdkOptions, claudeAgentSdkOptions, claudeCodeArgs } from "../index.ts";

const EDITING = ["Edit", "Write", "NotebookEdit"];
const activeTools = (fields, names) =>
  aiSdkOptions(configWith({ model: "m", ...fields }), {
    tools: Object.fromEntries(names.map((it) => [it, {}])),
  }).activeTools;

test.for([
  [["bash"], ["Bash", "PowerShell"]],
  [["run_shell_command(rm *)"], ["Bash(rm *)", "PowerShell(rm *)"]],
  [["write"], EDITING],
  [
    ["Write", "webfetch", "github/*", "mcp_jira_create"],
    ["Write", "WebFetch", "mcp__github__*", "mcp__jira__create"],
  ],
])("a ban on %j reaches Claude Code in its own names", async ([disallowedTools, expected]) => {
  const config = configWith({ disallowedTools });
  expect(claudeAgentSdkOptions(config).disallowedTools).toEqual(expected);
  expect((await claudeCodeArgs(config)).args).toEqual(expected.map((it) => `--disallowedTools=${it}`));
});

test("allowed tools are translated, and one with no counterpart is named", () => {
  const warnings = [];
  const tools = ["read_file", "write", "search", "edit/editFiles", "read/problems", "vscodeAPI"];
  const { agents } = claudeAgentSdkOptions(configWith({ tools }), { onWarning: (it) => warnings.push(it) });
  expect(agents.reviewer.tools).toEqual([
    "Read",
    "Write",
    "Grep",
    "Glob",
    "Edit",
    "NotebookEdit",
    "read/problems",
    "vscodeAPI",
  ]);
  expect(warnings).toEqual([expect.stringContaining(": read/problems, vscodeAPI.")]);
});

test("the AI SDK's tools are matched in any launcher's spelling", () => {
  const names = ["Bash", "bash", "Read", "readFile", "edit", "Write", "weather"];
  expect(activeTools({ disallowedTools: ["BASH", "Edit"] }, names)).toEqual([
    "Read",
    "readFile",
    "Write",
    "weather",
  ]);
  expect(activeTools({ tools: ["read", "Write"] }, names)).toEqual(["Read", "readFile", "Write"]);
  expect(activeTools({ permissionMode: "plan" }, names)).toEqual(["Read", "readFile", "weather"]);
});

test("a restricting permission mode is passed on", async () => {
  const config = configWith({ permissionMode: "plan" });
  expect((await claudeCodeArgs(config)).args).toEqual(["--permission-mode", "plan"]);
  expect(claudeAgentSdkOptions(config)).toEqual({ permissionMode: "plan" });
});

test.for([claudeCodeArgs, claudeAgentSdkOptions, aiSdkOptions])(
  "%o refuses an agent that needs hooks, unless the host has its own",
  async (adapter) => {
    const config = configWith({ needsHooks: true, model: "opus" });
    await expect(async () => adapter(config)).rejects.toMatchObject({ code: "HOOKS_NEEDED" });
    expect(JSON.stringify(await adapter(config, { ownHooks: true }))).toContain("opus");
  },
);
