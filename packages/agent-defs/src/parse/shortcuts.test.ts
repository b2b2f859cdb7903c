import fc from "fast-check";
import { expect, it } from "vitest";
import { matchUsualLayout, parsePromptSection } from "./prompt-section.ts";
import { readYaml } from "./read-yaml.ts";
import { readSimpleYaml } from "./simple-yaml.ts";

const joined = (pieces, separator, maxLength) =>
  fc.array(pieces, { maxLength }).map((some) => some.join(separator));

/** Checks that a shortcut, wherever it applies, gives what the parser gives. */
function expectAgreement(texts, shortcut, parser) {
  const applicable = fc.sample(texts, { seed: 1, numRuns: 20_000 }).filter((text) => shortcut(text));
  expect(applicable.length).toBeGreaterThan(500);
  for (const text of applicable) expect(shortcut(text), text).toEqual(parser(text));
}

it("reads simple front matter as the YAML parser does", () => {
  const signs = fc.constantFrom(..." :#,-.[]{}'\"*&!|>%@`\\\t\u00a0\u2028\u0085é1", "true", "Null", ", b");
  const text = fc
    .tuple(fc.constantFrom("a", "a", "#f", "", "no"), joined(signs, "", 3))
    .map((it) => it.join(""));
  const value = fc.oneof(
    text,
    text.map((inside) => `[${inside}]`),
    text.map((inside) => `"${inside}"`),
    text.map((inside) => `'${inside}'`),
  );
  const line = fc.tuple(fc.constantFrom("name", "x-y", "settings", "Null", " a"), value);
  const lines = joined(
    line.map((parts) => parts.join(": ")),
    "\n",
    2,
  );
  expectAgreement(lines, readSimpleYaml, (yaml) => readYaml(yaml).value);
});

it("finds the usual prompt section where the markdown parser does", () => {
  const fences = ["```", "````", "~~~", "```md", "   ``` ", "    ```", "\t```", "``` x"];
  const others = ["", "# Title", "Text", "## Usage", "## System Prompt", "- a", "> b", "===", "a\u2028```"];
  const lines = (maxLength) => joined(fc.constantFrom(...fences, ...others), "\n", maxLength);
  const body = fc
    .tuple(lines(2), fc.constant("## system prompt"), fc.constantFrom(...fences), lines(6))
    .map((parts) => parts.join("\n"));
  expectAgreement(
    body,
    (text) => matchUsualLayout({ text, line: 5 }),
    (text) => parsePromptSection({ text, line: 5 }),
  );
});
