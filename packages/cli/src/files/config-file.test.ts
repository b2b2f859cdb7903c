import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../test/command.ts";
import { readConfigFile, toConfigYaml } from "./config-file.ts";

function read(content) {
  const path = join(folderWith(), "reins.yaml");
  writeFileSync(path, content);
  return readConfigFile(path);
}

const DOCUMENT = {
  format: 1,
  projects: { "007": { override: { instructions: "Één.\nTwee.\n", locks: ["/instructions"] } } },
};
const CLEAN = toConfigYaml(DOCUMENT);

it.each([
  ["as it was written", CLEAN],
  ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["with a byte-order mark", `\uFEFF${CLEAN}`],
  ["as UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["as JSON with tabs", JSON.stringify(DOCUMENT, null, "\t")],
  [
    "with comments, in another order, and a bare key",
    '---\nprojects: # all\n  007:\n    override:\n      # why\n      locks: [/instructions]\n      instructions: "Één.\\nTwee.\\n"\nformat: 1',
  ],
])("reads a file %s", async (_how, content) => {
  expect((await read(content)).document).toEqual(DOCUMENT);
});

it("reads back whatever it writes", async () => {
  const pieces = [
    "\u00a0",
    "<<",
    "a #b",
    "",
    " ",
    "\n",
    "\r\n",
    "\t",
    "no",
    "null",
    "1e3",
    "<<",
    "__proto__",
    "# a",
    "- a: b",
    "---",
    "\u0085",
    "\u2028",
    "\uFEFF",
    "\u001b",
    "'\"\\",
    "long ".repeat(12),
  ];
  const texts = pieces.flatMap((a) =>
    pieces.flatMap((b) => [a + b, `${a}\n${b}`, `${a}x\n${b}\n`, `${a}\n${b}\n\r`]),
  );
  const document = { texts, keys: Object.fromEntries(texts.map((text) => [text, { text }])) };
  expect(JSON.stringify((await read(toConfigYaml(document))).document)).toBe(JSON.stringify(document));
});

it.each([
  ["format: 1\nformat: 1\n", /:2: .*twice/],
  ["format: 1\nprojects:\n\tshop: {}\n", /:3: .*tab/],
  ["format: 1\nx:\n  instructions: {{team}} rules apply.\n", /:3: .*placeholder.*quotes/],
  ["format: 1\nx:\n  instructions: {team} rules apply.\n", /:3: .*placeholder.*quotes/],
  ["format: 1\nx:\n  instructions: Note: be brief.\n", /:3: .*colon and a space/],
  ["```yaml\nformat: 1\n```\n", /:1: .*markdown fence/],
  ["format: 1\n```\n", /:2: .*markdown fence/],
  ['{\n  "format": 1,\n  // why\n  "global": {}\n}', /:3: JSON has no comments/],
  ['// why\n{"format":1}', /:1: JSON has no comments/],
  ['```json\n{"format":1}\n```', /:1: .*markdown fence/],
  ['{\n  "format": 1 // why\n}', /:2: JSON has no comments/],
  ['{\n  "format": "1"\n  "global": {}\n}', /:3: A comma is missing/],
  ["format: 1\nglobal:\n\u00a0\u00a0override: {}\n", /:3: .*no-break space/],
  ["format: 1\nglobal:\u00a0{}\nprojects: {}\n", /:2: .*no-break space/],
  ['format: 1\nx: "open\ny: 1\n', /:2: .*never closed/],
  ["format: 1\nx:\n  a: 1\n b: 2\n", /:4: .*indentation/],
  ["format: 1\nmodel: opus #cheap\n", /:2: This # could start a comment/],
  ["format: 1\n---\nformat: 1\n", /:2: .*second document/],
  ["format: 1\nglobal: .inf\n", /:2: .inf isn't a number/],
  ["format: 1\nglobal: *bold\n", /:2: \*bold must refer/],
  ["format: 1\nglobal: &a [*a]\n", /:2: \*a must refer/],
  ["# nothing\n", /holds no configuration/],
  [Buffer.from("name: Één", "latin1"), /isn't UTF-8/],
])("says what is wrong with %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

it("keeps a # in prose, and follows merge keys", async () => {
  const text =
    'a: &a\n  instructions: Post it to #garden on Monday. # why\n  keepInherited: true #why\n"b c": {<<: *a}\n';
  const entry = { instructions: "Post it to #garden on Monday.", keepInherited: true };
  expect((await read(text)).document).toEqual({ a: entry, "b c": entry });
});

it("finds the line of a path, or of as much of it as the file has", async () => {
  const { locationOf } = await read("format: 1\nprojects:\n  a/b:\n    locks:\n      - x\n      - y\n");
  expect(locationOf("/document/projects/a~1b/locks/1")).toMatch(/reins.yaml:6$/);
  expect(locationOf("/document/projects/a~1b/name")).toMatch(/reins.yaml:3$/);
  expect(locationOf("/note")).toBeNull();
});
