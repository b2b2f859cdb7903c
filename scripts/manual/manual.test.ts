import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root } from "../pack/workspace.js";
import { examplesIn } from "./examples.ts";
import { startShop } from "./shop.ts";
import { tryExample } from "./try-example.ts";
import { PROGRAM_LANGUAGES, typeErrors } from "./type-errors.ts";

const docs = readdirSync(path.join(root, "docs"), { recursive: true }).filter((file) => file.endsWith(".md"));
const pages = ["README.md", "examples/README.md", ...docs.map((file) => `docs/${file}`)]
  // scripts/tutorial follows that page from top to bottom.
  .filter((page) => page !== "docs/tutorial.md")
  .map((page) => ({ page, examples: examplesIn(page, readFileSync(path.join(root, page), "utf8")) }))
  // packages/python/tests/test_manual.py runs those.
  .map(({ page, examples }) => ({ page, examples: examples.filter(({ language }) => language !== "python") }))
  .filter(({ examples }) => examples.length > 0);

const block = (language, text) => examplesIn("stale.md", `\`\`\`${language}\n${text}\n\`\`\``)[0];

function useShop() {
  const shop = {};
  beforeAll(async () => {
    shop.reins = await startShop();
  });
  afterAll(() => shop.reins?.stop());
  return shop;
}

const sharedShop = useShop();

describe.each(pages)("$page", ({ examples }) => {
  // What a command prints depends on all that came before it.
  const shop = examples.some(({ language }) => language === "console") ? useShop() : sharedShop;
  test.each(examples)("the example at line $line, in $language", (example) =>
    tryExample(example, shop.reins),
  );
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
    ["console", "$ reins history 42\nversion 42", /doesn't print/],
    ["markdown", "---\nname: a\ndescription: A.\ncontract: gone.md\n---", /BAD_CONTRACT/],
    ["yaml", "format: 1\ngone: true", /gone/],
    ["json", `{ "properties": { "a": { "type": "gone" } } }`, /was refused/],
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
    expect(tryExample(block(language, text), sharedShop.reins)).rejects.toThrow(cause),
  );
});
