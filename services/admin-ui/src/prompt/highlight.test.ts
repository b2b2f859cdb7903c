import { expect, test } from "vitest";
import { highlight } from "./highlight.ts";

const coloured = (markdown: string) =>
  highlight(markdown).flatMap(([text, kind]) => (kind && kind !== "escaped" ? [`${kind}: ${text}`] : []));

test.for([
  ["# Role\r\nBe **brief**.", ["mark: #", "heading: Role", "mark: **", "strong: brief", "mark: **"]],
  [
    "- Run `a * b * c`\n  2. _now_",
    ["mark: -", "code: `a * b * c`", "mark:   2.", "mark: _", "emphasis: now", "mark: _"],
  ],
  ["```sh\n# no heading\n```\n# Next", ["block: ```sh\n# no heading\n```", "mark: #", "heading: Next"]],
  ["~~~\nnever **closed**", ["block: ~~~\nnever **closed**"]],
  ["See (https://example.com/a_b_c).", ["code: https://example.com/a_b_c"]],
  ["# {{> tone}}\n{{>a/b_c}} {{\\> plain}}", ["mark: #", "include: {{> tone}}", "include: {{>a/b_c}}"]],
  ["#hashtag snake_case_name 2 * 3 * 4 \\*plain\\*", []],
] as const)("colours %j", ([markdown, expected]) => {
  expect(coloured(markdown)).toEqual(expected);
});

test("keeps every character, whatever the text", () => {
  let seed = 11;
  const bits = [
    "*",
    "**",
    "_",
    "`",
    "```",
    "~~~",
    "# ",
    "\n",
    "\r\n",
    " ",
    "\\",
    "- ",
    "word",
    "<b>",
    "{{> a}}",
    "😀",
  ];
  const bit = () => bits[(seed = (seed * 48_271) % 2_147_483_647) % bits.length];
  for (let round = 0; round < 500; round++) {
    const markdown = Array.from({ length: 30 }, bit).join("");
    const texts = highlight(markdown).map(([text]) => text);
    expect(texts.join("")).toBe(markdown);
  }
});
