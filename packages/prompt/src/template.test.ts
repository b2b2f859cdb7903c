import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PromptTooLargeError } from "./fill.ts";
import { fillTemplate } from "./template.ts";
import { BadVariableError, readVariables } from "./variable-values.ts";

const { base, cases } = JSON.parse(readFileSync(new URL("../cases.json", import.meta.url), "utf8"));
const ERRORS = { BAD_USER_INPUT: BadVariableError, LIMIT_EXCEEDED: PromptTooLargeError };

function fill({ config, variables, repeat = {} }) {
  const repeated = Object.entries(repeat).map(([name, times]) => [name, variables[name].repeat(times)]);
  return fillTemplate(
    { ...base, ...config },
    readVariables({ ...variables, ...Object.fromEntries(repeated) }),
  );
}

test.each(cases.filter(({ expected }) => expected))("$name", (it) => {
  expect(fill(it)).toEqual(it.expected);
});

test.each(cases.filter(({ error }) => error))("$name", (it) => {
  expect(() => fill(it)).toThrow(ERRORS[it.error.code]);
  expect(() => fill(it)).toThrow(it.error.message);
});
