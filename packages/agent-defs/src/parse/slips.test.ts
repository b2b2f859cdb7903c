import { describe, expect, it } from "vitest";
import { loadFields, loadFile } from "../../test/scratch.ts";

const setting = (schema) => `settings:\n  type: object\n  properties:\n    a: ${schema}`;
const error = (line, cause) => [{ severity: "ERROR", line, message: expect.stringContaining(cause) }];

describe("a field that would be lost", () => {
  it.each([
    ["variables: [{name: city}]", 3, "list of names"],
    ["variables: {city: Bern}", 3, "list of names"],
    ["variables: [city, topic", 3, "list of names"],
    ["enabledByDefault: flase", 3, "true or false"],
    ["model: {name: opus}", 3, "model's name"],
    ["enabledByDefualt: false", 3, '"enabledByDefault" is meant'],
    ["varaibles: [city]", 3, '"variables" is meant'],
  ])("is an error if it affects runs: %j", async (fields, line, cause) => {
    expect((await loadFields(fields)).problems).toMatchObject(error(line, cause));
  });

  it.each(["descripton: Helps.", "icon: [bot]", "tags: {a: b}"])(
    "is a warning otherwise: %j",
    async (fields) => {
      const { definition, problems } = await loadFields(fields);
      expect(definition).toBeDefined();
      expect(problems).toContainEqual(expect.objectContaining({ code: "IGNORED_FIELD", line: 3 }));
    },
  );

  it("is read if only its capitals or dashes differ, and other tools' fields pass in silence", async () => {
    const { definition, codes } = await loadFields(
      "Description: Helps.\nenabled_by_default: no\nmode: all\ncontact: ops",
    );
    expect([definition.description, definition.enabledByDefault, codes]).toEqual(["Helps.", false, []]);
  });
});

describe("settings", () => {
  it("follow merge keys, so that a secret stays one", async () => {
    const { definition } = await loadFields(
      setting(
        "&s {type: string, writeOnly: true, title: A}\n    b: {title: B, <<: *s}\n    c: {<<: [*s], title: C}",
      ),
    );
    const { b, c } = definition.settingsSchema.properties;
    expect([b, c]).toEqual(["B", "C"].map((title) => ({ type: "string", writeOnly: true, title })));
  });

  it.each([
    ["{type: string, default: 1.10}", { default: "1.10" }],
    ["{type: string, default: 1234567890123456789}", { default: "1234567890123456789" }],
    ["{type: string, enum: [007, true], default: 007}", { enum: ["007", "true"], default: "007" }],
    ["{type: array, items: {type: string}, default: [3.0]}", { default: ["3.0"] }],
    ["{type: number, default: 1.10}", { default: 1.1 }],
    ["{type: [string, 'null'], default: null}", { default: null }],
  ])("read %s as its type says", async (schema, expected) => {
    expect((await loadFields(setting(schema))).definition.settingsSchema.properties.a).toMatchObject(
      expected,
    );
  });

  it("take a null default as none", async () => {
    const { definition } = await loadFields(setting("{type: string, default: null}"));
    expect(definition.settingsSchema.properties.a).toEqual({ type: "string" });
  });

  it.each([
    ["\n      type: integer\n      maximum: 5\n      default: 9", 9, "default that must be at most 5"],
    ["\n      enum: [a]\n      default: b", 8, 'default that must be "a"'],
    ["{type: integer, default: 1234567890123456789}", 6, "Write it as text"],
    ["\n      type: string\n     title: A", 8, "indentation"],
    ["\n      title: Note: this", 7, "colon and a space"],
    ["\n      enum: [a, b\n      title: A", 7, "never closed"],
  ])("refuse %j at its line", async (schema, line, cause) => {
    expect((await loadFields(setting(schema))).problems).toMatchObject(error(line, cause));
  });
});

describe("notes never become the prompt", () => {
  const own = (body) => loadFile(`---\nid: helper\ndescription: Helps.\n---\n# Helper\n${body}\n`);
  const FENCED = "\n```\nYou help.\n```\n\n## Usage\n\nFor people.";

  it.each([
    ...[
      "## System Promt",
      "### System Prompt",
      "##System Prompt",
      "## System Prompt:",
      "**System Prompt**",
      "## Prompt",
    ].map((heading) => [heading + FENCED, 6]),
    [FENCED, 7],
    ["You help.\n## Usage\nFor people.", 7],
    ["## System Prompt\n```\nYou help.\n## Usage\nFor people.", 7],
    ["## System Prompt\n```\nAnswer so:\n```json\n{}\n```\nBe brief.\n```", 13],
  ])("%j", async (body, line) => {
    expect((await own(body)).problems).toMatchObject([{ code: "BAD_PROMPT", line }]);
  });

  it("but a plain body is one", async () => {
    expect((await own("You help.\n## Tone\nKind.")).definition.prompt).toBe(
      "# Helper\nYou help.\n## Tone\nKind.",
    );
  });
});

it.each(["helper.prompt", "helper.prompty", "helper.md.txt"])("says why %s isn't read", async (path) => {
  const { problems } = await loadFile("---\nname: helper\n---\nYou help.", path);
  expect(problems).toMatchObject([
    { code: "NOT_AN_AGENT", path, message: expect.stringContaining("only .md") },
  ]);
});

it.each([
  ["Greet ${who}.", ["UNFILLABLE_VARIABLE"]],
  ["Greet { who }.", ["UNFILLABLE_VARIABLE"]],
  ["Greet.", ["UNUSED_VARIABLE"]],
  ["Greet ${who} and {{ who }}.", []],
])("checks a declared variable against %j", async (prompt, expected) => {
  const { codes } = await loadFile(`---\nname: a\ndescription: A.\nvariables: [who]\n---\n${prompt}`);
  expect(codes).toEqual(expected);
});
