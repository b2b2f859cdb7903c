import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PromptTooLargeError } from "./fill.ts";
import { createFiller } from "./filler.ts";
import { fillTemplate } from "./template.ts";
import { BadVariableError, readVariables } from "./variable-values.ts";

const { base, cases } = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url), "utf8"));
const ERRORS = { BAD_USER_INPUT: BadVariableError, LIMIT_EXCEEDED: PromptTooLargeError };
const withPrompt = (text) => ({ ...base, promptParts: [{ text, layer: { kind: "BLUEPRINT" } }] });

describe.each([
  ["fillTemplate", fillTemplate],
  ["a filler", (template, variables) => createFiller(template)(variables)],
])("the shared cases, by %s", (_name, fillWith) => {
  function fill({ config, variables, repeat = {} }) {
    const repeated = Object.entries(repeat).map(([name, times]) => [name, variables[name].repeat(times)]);
    return fillWith({ ...base, ...config }, readVariables({ ...variables, ...Object.fromEntries(repeated) }));
  }

  test.each(cases.filter(({ expected }) => expected))("$name", (it) => {
    expect(fill(it)).toEqual(it.expected);
  });

  test.each(cases.filter(({ error }) => error))("$name", (it) => {
    expect(() => fill(it)).toThrow(ERRORS[it.error.code]);
    expect(() => fill(it)).toThrow(it.error.message);
  });
});

test("a filler stays right as the names and their order change", () => {
  const piece = fc.constantFrom(
    "{a}",
    "{{ b }}",
    "{\\a}",
    "${c}",
    "{c}",
    "{7}",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "1",
  );
  const value = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.integer(), fc.boolean());
  const variables = fc.dictionary(fc.constantFrom("a", "b", "c", "7"), value);
  const property = fc.property(fc.array(piece), fc.array(variables, { minLength: 8 }), (pieces, reads) => {
    const content = pieces.toReversed().join("");
    const template = { ...withPrompt(pieces.join("")), messages: [{ role: "USER", content }] };
    const fill = createFiller(template);
    for (const it of [...reads, ...reads]) expect(fill(it)).toEqual(fillTemplate(template, it));
  });
  fc.assert(property, { seed: 1515, numRuns: 100 });
});

test("a filler takes a prompt of exactly 2 MiB, and one with very many placeholders", () => {
  const half = "é".repeat(512 * 1024);
  expect(createFiller(withPrompt("{a}{a}"))({ a: half }).systemPrompt).toHaveLength(1024 * 1024);
  expect(createFiller(withPrompt("{a}".repeat(40_000)))({ a: 1 }).systemPrompt).toBe("1".repeat(40_000));
});

test("an undefined variable wasn't passed, and one that JSON lacks is refused", () => {
  expect(readVariables({ a: undefined, b: new Date(0) })).toStrictEqual({ b: "1970-01-01T00:00:00.000Z" });
  for (const a of [NaN, Infinity, 1n, () => {}])
    expect(() => readVariables({ a })).toThrow(/must be a string/);
  expect(() => readVariables(["a"])).toThrow(/must be an object/);
});
