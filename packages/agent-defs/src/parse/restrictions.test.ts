import { describe, expect, it } from "vitest";
import { loadFields } from "../../test/scratch.ts";

const EDITING = ["edit", "write", "patch"];

describe("a restriction is read as meant", () => {
  it.each([
    ["disallowedTools: Write Edit", null, ["Write", "Edit"]],
    ["disallowedTools: [Write Edit, Bash (rm -rf *)]", null, ["Write", "Edit", "Bash(rm -rf *)"]],
    ["disallowedTools: Write; Edit", null, ["Write", "Edit"]],
    ["disallowedTools: “Write”, `Edit`\u200b", null, ["Write", "Edit"]],
    ["disallowed-tools: Bash", null, ["Bash"]],
    ["tools: Read，Grep、Glob", ["Read", "Grep", "Glob"], []],
    ["tools：Read", ["Read"], []],
    ["tools: Read Bash(git log:*) mcp__a__b", ["Read", "Bash(git log:*)", "mcp__a__b"], []],
    ["tools: ['Microsoft Docs/*']", ["Microsoft Docs/*"], []],
    ["allowedTools: [Read]", ["Read"], []],
    ["Tools: Read", ["Read"], []],
    ["description: Use it: often\nallowed_tools: Read", ["Read"], []],
    ['tools: {"*": false, read: true}', ["read"], []],
    ['tools: {"*": false}', [], []],
    ["tools: {bash: true, write: false}", null, ["write", "edit", "patch"]],
    ["tools: {edit: false}", null, EDITING],
    ["tools: {read: true, bash: false}", ["read"], ["bash"]],
    ["permission: {bash: deny, edit: allow}", null, ["bash"]],
    ["permission: {edit: ask}", null, EDITING],
    ["permission: deny", [], []],
    ['permission: {"*": ask, read: allow, grep: allow}', ["read", "grep"], []],
    ['tools: Read, Bash\npermission: {"*": deny, read: allow}', ["Read"], []],
    ['permissions: [{action: shell, resource: "*", effect: deny}]', null, ["shell"]],
    ["permissions: {allow: [Read], deny: [Bash(rm *)], ask: [Write]}", null, ["Bash(rm *)", "Write"]],
    ["readonly: false", null, []],
  ])("%j", async (fields, tools, disallowedTools) => {
    const { definition, codes } = await loadFields(fields);
    expect(definition).toMatchObject({ tools, disallowedTools });
    expect(codes).not.toContain("UNMAPPED_RESTRICTION");
  });

  it.each([
    ["readonly: true", null, ["Edit", "Write", "NotebookEdit", "Bash", "PowerShell"]],
    ['permission: {bash: {"git push *": ask}}', null, ["bash"]],
    ['permission: {bash: {"*": deny, "git log *": allow}}', null, ["bash"]],
    ['permission: {"*": deny, bash: {"git log *": allow}}', [], []],
  ])("and more widely, with a warning, for %j", async (fields, tools, disallowedTools) => {
    const { definition, codes } = await loadFields(fields);
    expect(definition).toMatchObject({ tools, disallowedTools });
    expect(codes).toContain("UNMAPPED_RESTRICTION");
  });

  it("keeps an agent off that OpenCode's file disables", async () => {
    expect((await loadFields("disable: true")).definition.enabledByDefault).toBe(false);
  });
});

describe("an unclear restriction is an error at its line", () => {
  it.each([
    ["disallowedTools: [Bash, Write", 3, "never closed"],
    ["disallowedTools: [Bash, Write\nmodel: opus", 3, "never closed"],
    ["disallowedTools: Bash(rm *, Write", 3, "never closed"],
    ['disallowedTools: "Bash', 3, "never closed"],
    ["tools: {bash: false", 3, "never closed"],
    ["tools:\n\tbash: false", 4, "tab"],
    ["tools: all except Bash", 3, "isn't a tool's name"],
    ['tools: ["*", "!Bash"]', 3, "isn't a tool's name"],
    ["tools:\n  - bash: false", 3, "list of tools"],
    ["tools: false", 3, "list of tools"],
    ["tools:\n  read: true\n  bash: flase", 5, "true or false"],
    ["disallowedTools: {bash: false}", 3, "may or may not"],
    ["disallowedTools: Bash\ndisallowedTools: Write", 4, "twice"],
    ["tools: Read\nallowedTools: Bash", 4, "same field"],
    ["disalowedTools: Bash", 3, '"disallowedTools" is meant'],
    ["description: Use it: often\ntool: Read", 4, '"tools" is meant'],
    ["description: Helps.\n disallowedTools: Bash", 4, "looks like a restriction"],
    ["description: Helps.\ndisallowedTools Bash", 4, "looks like a restriction"],
    ["permission:\n  bash: denied", 4, "allow, ask or deny"],
    ["readonly: ture", 3, "true or false"],
    ["permissionMode: planning", 3, "one of plan"],
  ])("%j", async (fields, line, cause) => {
    const { definition, problems } = await loadFields(fields);
    expect(definition).toBeUndefined();
    expect(problems).toMatchObject([{ severity: "ERROR", line, message: expect.stringContaining(cause) }]);
  });
});

it.each(["hooks: {Stop: []}", "mcpServers: [github]", "permissionMode: bypassPermissions"])(
  "warns that %j isn't passed on",
  async (fields) => {
    expect((await loadFields(`description: Helps.\n${fields}`)).problems).toMatchObject([
      { code: "NOT_PASSED_ON", line: 4 },
    ]);
  },
);
