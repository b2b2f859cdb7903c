import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines, readParameterNumber, readProviderOptions, writeLines } from "./notation.ts";

test.for([
  ["temperature", "0,7", 0.7],
  ["temperature", " .5 ", 0.5],
  ["temperature", "1,", 1],
  ["temperature", "1,000", 1],
  ["presencePenalty", "−0,25", -0.25],
  ["presencePenalty", "-0", 0],
  ["maxOutputTokens", "4,096", 4096],
  ["maxOutputTokens", "128.000", 128_000],
  ["maxOutputTokens", "1\u202f000\u202f000", 1_000_000],
  ["seed", "-12'345", -12_345],
  ["topK", "", undefined],
] as const)("%s reads %j as %s", ([name, text, value]) => {
  expect(readParameterNumber(name, text)).toStrictEqual({ value });
});

test.for([
  ["temperature", "2,1"],
  ["temperature", "0,7,1"],
  ["temperature", "warm"],
  ["topK", "0x10"],
  ["topK", "1,5"],
  ["topK", "0.500"],
  ["maxOutputTokens", "1,000.000"],
  ["maxTurns", "0"],
  ["seed", "9007199254740993"],
] as const)("%s takes no %j", ([name, text]) => {
  expect(readParameterNumber(name, text)).toBeUndefined();
});

test("any stop sequences come back from their box as they were", () => {
  const sequence = fc.string({ unit: fc.constantFrom("\n", "\r", "\t", "\\", "n", " ", "é"), minLength: 1 });
  fc.assert(
    fc.property(fc.array(sequence, { minLength: 1 }), (value) => {
      expect(readLines(writeLines(value))).toEqual({ value });
    }),
    { seed: 15 },
  );
  expect(readLines("C:\\Users\n\n")).toEqual({ value: ["C:\\Users"] });
});

test.for(["{", "[]", `{ "store": false }`, `{ "openai": { "top": 1e999 } }`])(
  "%s are no provider options",
  (text) => {
    expect(readProviderOptions(text)).toBeUndefined();
  },
);
