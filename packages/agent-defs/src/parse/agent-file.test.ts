import { describe, expect, it } from "vitest";
import { agent, loadFields, loadFile } from "../../test/scratch.ts";

describe("fields", () => {
  it.each([
    ["color: #7b3f61", { color: "#7b3f61" }],
    ["color: #7b3f61 # plum", { color: "#7b3f61" }],
    ["color: RebeccaPurple", { color: "RebeccaPurple" }],
    ["color: constructor", { color: null }],
    ["color: '#fff'", { color: null }],
    ["description: Fixes #12 # a note", { description: "Fixes #12" }],
    ['description: "Fixes #12" #note', { description: "Fixes #12" }],
    ["description: >\n  Fixes #12\n  #13 too", { description: "Fixes #12 #13 too" }],
    ["#model: opus", { model: null }],
    ["model: 4.10", { model: "4.10" }],
    ["model: ' '", { model: null }],
    ["tags: [a, #b] #note", { tags: ["a", "#b"] }],
    ["category: Farming\ntags: a, b", { category: "development", tags: ["a", "b", "Farming"] }],
    ["tools: #safe ones\n- Read", { tools: ["Read"] }],
    ["tools:\n\u00a0\u00a0read:\u00a0true", { tools: ["read"] }],
    ["tools:", { tools: null }],
    ["tools: ''", { tools: [] }],
    ["tools: { bash: False }", { tools: null, disallowedTools: ["bash"] }],
    ["disallowedTools: { Bash: true }", { disallowedTools: ["Bash"] }],
    ["x: &safe [Read]\ntools: *safe", { tools: ["Read"] }],
    ["variables: [team, repo]", { variables: ["team", "repo"] }],
    ["enabledByDefault: False", { enabledByDefault: false }],
  ])("reads %j", async (fields, expected) => {
    const { definition, codes } = await loadFields(fields);
    expect(definition).toMatchObject(expected);
    expect(codes).not.toContain("LOOSE_YAML");
  });

  it.each([
    ["description: A: b\n<example>\nmodel: x\n</example>\ntools: Read", { model: null, tools: ["Read"] }],
    ["description: A: b\n<example>\nnever closed\ntools: Read", { tools: ["Read"] }],
    ["model: opus\ntools:Read", { model: "opus", tools: ["Read"] }],
    ["tools:\n\t- Read\n\t- Grep", { tools: ["Read", "Grep"] }],
    ["tools: [Read, *]", { tools: null }],
    ["description: *Bold* words", { description: "*Bold* words" }],
    ["description: !important rules", { description: "!important rules" }],
    ["description: {{team}}", { description: "{{team}}" }],
  ])("reads %j loosely", async (fields, expected) => {
    const { definition, codes } = await loadFields(fields);
    expect(definition).toMatchObject(expected);
    expect(codes).toContain("LOOSE_YAML");
  });

  it("counts a problem's line from the top of the file", async () => {
    const { problems } = await loadFile("\n---\nname: a\ndescription: b: c\nreadonly: true\n---\nYou help.");
    expect(problems).toMatchObject([
      { code: "LOOSE_YAML", line: 4, path: "helper.md", severity: "WARNING" },
      { code: "UNMAPPED_RESTRICTION", line: 5 },
    ]);
  });

  it("makes the same key of a composed and a decomposed file name", async () => {
    const { definition } = await loadFile("---\ndescription: d\n---\np", "Cafe\u0301 Owner.Agent.MD");
    expect(definition?.key).toBe("caf\u00e9-owner");
  });
});

describe("settings", () => {
  const withProperties = (...lines: string[]) =>
    loadFields(
      [
        "description: d",
        "settings:",
        "  type: object",
        "  properties:",
        ...lines.map((line) => `    ${line}`),
      ].join("\n"),
    );

  it("become the schema, and a secret's default is kept nowhere", async () => {
    const { definition, problems } = await withProperties(
      "limit: { type: integer, default: 3 }",
      "apiKey: { type: string, writeOnly: true, default: hunter2 }",
    );
    expect(problems).toEqual([]);
    expect(definition?.settingsSchema).toEqual({
      type: "object",
      properties: { limit: { type: "integer", default: 3 }, apiKey: { type: "string", writeOnly: true } },
    });
    expect(JSON.stringify(definition)).not.toContain("hunter2");
  });

  it("are none when the field is blank", async () => {
    expect((await loadFields("settings:")).definition?.settingsSchema).toBeNull();
  });

  it("refuse the file at the line of the fault", async () => {
    const { definition, problems } = await withProperties(
      "a: { type: string }",
      "b/c:",
      "  title: B",
      "  type: txet",
    );
    expect(definition).toBeUndefined();
    expect(problems).toMatchObject([{ code: "BAD_SCHEMA", severity: "ERROR", line: 10 }]);
  });

  it("refuse the file when they aren't a schema, in loose YAML too", async () => {
    const { problems } = await loadFields("description: a: b\nsettings: none");
    expect(problems).toMatchObject([{ code: "BAD_SCHEMA", line: 4 }]);
  });

  it("load with a warning when a required field can be hidden", async () => {
    const { definition, problems } = await loadFields(
      `description: d
settings:
  type: object
  required: [b]
  properties:
    a: { type: boolean }
    b: { type: string, x-ui: { visibleWhen: { field: a, equals: true } } }`,
    );
    expect(definition?.settingsSchema).toMatchObject({ required: ["b"] });
    expect(problems).toMatchObject([{ code: "HIDDEN_REQUIRED", severity: "WARNING", line: 9 }]);
  });
});

describe("frontMatter", () => {
  it("is plain JSON data", async () => {
    const { definition } = await loadFields(
      "a: [1, 0.5, true, ~, 007, .inf, -0, 2024-01-01, 12345678901234567890]\n__proto__: { x: 1 }\nsettings: { type: object, maxProperties: 1.0 }",
    );
    expect(definition?.frontMatter).toStrictEqual({
      name: "helper",
      a: [1, 0.5, true, null, "007", ".inf", "-0", "2024-01-01", "12345678901234567890"],
      settings: { type: "object", maxProperties: 1 },
    });
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  it.each([
    ["a cycle", "a: &a [*a]"],
    ["an alias bomb", ["a0: &a0 x", ...bomb].join("\n")],
    ["a long text repeated by aliases", `a: &a ${"x".repeat(50_000)}\nb: [${"*a, ".repeat(500)}]`],
    ["an alias bomb in loose YAML", `model: a: b\nx:\n  ${["a0: &a0 x", ...bomb.slice(0, 4)].join("\n  ")}`],
    ["deep nesting", `a: ${"[".repeat(200)}${"]".repeat(200)}`],
    ["nesting too deep for the parser", `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
  ])("refuses %s", async (_, fields) => {
    expect((await loadFields(fields)).codes).toEqual(["BAD_FRONT_MATTER"]);
  });
});

describe("the prompt", () => {
  it("keeps indentation and trailing spaces", async () => {
    expect((await loadFile(agent("a", "\n \n  One  \n\nTwo \n\n"))).definition?.prompt).toBe(
      "  One  \n\nTwo ",
    );
  });

  it("is found next to XML tags", async () => {
    const body = "</notes>\n## System Prompt\n<role>\n```\nYou help.\n```\n</role>";
    expect((await loadFile(agent("a", body))).definition?.prompt).toBe("You help.");
  });
});

describe("a file that gives no agent", () => {
  it.each([
    ["U+0000 in the prompt", agent("a", "a\0b"), "BAD_CHARACTER", "U+0000"],
    ["an escaped U+0000", agent("a", "p", 'x: [{ y: "\\0" }]'), "BAD_CHARACTER", "U+0000"],
    ["an escaped U+0000 in a key", agent("a", "p", '"\\x00": 1'), "BAD_CHARACTER", "U+0000"],
    ["a lone surrogate", agent("a", "p", 'x: { "\\ud83d": 1 }'), "BAD_CHARACTER", "surrogate"],
    [
      "a lone surrogate in loose YAML",
      agent("a", "p", 'model: a: b\ny: "\\udc00"'),
      "BAD_CHARACTER",
      "surrogate",
    ],
    ["a long key", agent("k".repeat(201)), "BAD_KEY", "200"],
    ["a blank key", agent('" "'), "BAD_KEY", "blank"],
    ["a tab in the key", agent('"a\\tb"'), "BAD_KEY", "control"],
    ["Latin-1", Buffer.from(agent("a", "café"), "latin1"), "BAD_ENCODING", "UTF-8"],
    ["over 1 MiB", agent("a", "x".repeat(2 ** 20)), "TOO_LARGE", "1 MiB"],
    ["huge front matter", agent("a", "p", `x: ${"x".repeat(2 ** 16)}`), "TOO_LARGE", "64 KiB"],
    ["an indented opening", ` ${agent("a")}`, "NOT_AN_AGENT", "indented"],
    ["other front matter", "---\ntitle: Notes\n---\nText", "NOT_AN_AGENT", "no id"],
    ["stray text", "---\nstray\nname: a: b\n---\np", "BAD_FRONT_MATTER", "key: text"],
    ["an empty fence", agent("a", "## System Prompt\n```\n```"), "NO_PROMPT", "no system prompt"],
  ])("names the cause: %s", async (_, text, code, cause) => {
    const { definition, problems } = await loadFile(text);
    expect(definition).toBeUndefined();
    expect(problems).toMatchObject([{ code, message: expect.stringContaining(cause) }]);
    expect(problems[0]?.message).not.toContain("\0");
  });

  it("doesn't include one with a 200-character key and a whole surrogate pair", async () => {
    const { definition } = await loadFile(agent("k".repeat(200), "p", 'name: "\\ud83c\\udf0d"'));
    expect(definition?.name).toBe("🌍");
  });
});
