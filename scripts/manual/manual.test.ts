import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { examplesIn } from "./examples.ts";
import { PAGES, readPage } from "./pages.ts";
import { SCENES } from "./scenes/all.ts";
import { startReader, startServer } from "./start-reader.ts";
import { tryExample } from "./try-example.ts";
import { PROGRAM_LANGUAGES, typeErrors } from "./type-errors.ts";

// scripts/tutorial follows the tutorial, and packages/python/tests/test_manual.py runs the Python.
const pages = PAGES.filter((page) => page !== "docs/tutorial.md")
  .map((page) => ({
    page,
    scene: SCENES[page.replace("docs/guides/", "")],
    examples: examplesIn(page, readPage(page)).filter(({ language }) => language !== "python"),
  }))
  .filter(({ examples }) => examples.length > 0);

const block = (language, text) => examplesIn("stale.md", `\`\`\`${language}\n${text}\n\`\`\``)[0];

let sharedServer;
beforeAll(async () => {
  sharedServer = await startServer("with the shop");
});
afterAll(() => sharedServer?.stop());

function useReader(scene = {}) {
  const cleanUps = [];
  const started = {};
  beforeAll(async () => {
    started.reader = await startReader(scene, sharedServer, (cleanUp) => cleanUps.push(cleanUp));
  });
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));
  return started;
}

describe.each(pages)("$page", ({ scene, examples }) => {
  const started = useReader(scene);
  test.each(examples)("the example at line $line, in $language", async (example) => {
    for (const [text, prepare] of Object.entries(scene?.before ?? {})) {
      if (example.text.includes(text)) await prepare(started.reader);
    }
    await tryExample(example, started.reader);
  });
});

test("a configuration that the reader is to save is also used by a command", () => {
  const unused = pages.flatMap(({ examples }) =>
    examples.filter(({ text }) => {
      const name = /^# (\S+\.yaml)\n/.exec(text)?.[1];
      return name && !examples.some((other) => other.text.includes(`reins apply ${name}`));
    }),
  );
  expect(unused).toEqual([]);
});

test.each([
  { languages: ["js"], strict: false },
  { languages: PROGRAM_LANGUAGES.filter((language) => language !== "js"), strict: true },
])("the examples in $languages fit the packages' types, and a stale one doesn't", ({ languages, strict }) => {
  const examples = pages
    .flatMap(({ examples }) => examples)
    .filter(({ language }) => languages.includes(language));
  const stale = block(languages[0], `document.querySelector("reins-provider")?.getTicket;`);

  expect(examples).not.toEqual([]);
  expect(typeErrors([...examples, stale], { strict })).toEqual([
    expect.stringMatching(/stale\.md.*getTicket/),
  ]);
});

test("only a comment with a reason, right before a block, excuses it", () => {
  const markdown = [
    "<!-- not run: needs Docker -->",
    "```sh\na\n```",
    "```sh\nb\n```",
    "<!-- not run: -->",
    "```\nc\n```",
    "    d",
  ];
  expect(examplesIn("page.md", markdown.join("\n\n")).map(({ text }) => text.trim())).toEqual([
    "b",
    "c",
    "d",
  ]);
});

describe("a stale example fails", () => {
  const started = useReader();
  test.each([
    ["graphql", "{ gone }", /Cannot query field "gone"/],
    [
      "graphql",
      `mutation { saveList(input: { project: "gone", key: "a" }) { errors { code } } }`,
      /NOT_FOUND/,
    ],
    ["js", "const query = `subscription { gone }`;", /Cannot query field "gone"/],
    ["sh", "reins history --gone\nreins history", /unknown option '--gone'/],
    ["sh", "reins diff gone.yaml", /gone\.yaml/],
    ["sh", "curl http://127.0.0.1:4000/graphql", /401/],
    ["sh", "gone", /command not found/],
    ["console", "$ reins history 2\nversion 2", /doesn't print/],
    ["markdown", "---\nname: a\ndescription: A.\ncontract: gone.md\n---", /BAD_CONTRACT/],
    ["yaml", "format: 1\ngone: true", /gone/],
    ["json", `{ "properties": { "a": { "type": "gone" } } }`, /was refused/],
    ["json", `{ "data": { "gone": 1 } }`, /The answer isn't/],
    ["html", "<reins-gone></reins-gone>", /no <reins-gone>/],
    ["html", `<reins-lists project="a>" gone></reins-lists>`, /attribute gone/],
    [
      "html",
      `<script src="http://127.0.0.1:4000/elements/gone.js"></script><reins-lists>`,
      /no \/elements\/gone/,
    ],
    ["css", "reins-lists::part(gone) {}", /part gone/],
    ["css", ":root { --reins-gone: 0; }", /--reins-gone/],
    ["nginx", "server {}", /Nothing runs/],
  ])("%s: %j", (language, text, cause) =>
    expect(tryExample(block(language, text), started.reader)).rejects.toThrow(cause),
  );
});
