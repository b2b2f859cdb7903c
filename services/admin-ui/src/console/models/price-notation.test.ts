import fc from "fast-check";
import { expect, test } from "vitest";
import { readPrice, writePrice } from "./price-notation.ts";

test.for([
  ["3", "en", 3],
  [" $0.15 ", "de", 0.15],
  ["0,075", "en", 0.075],
  ["2,50 $US", "fr", 2.5],
  [".5 usd", "en", 0.5],
  ["0", "en", 0],
  ["1.875", "en", 1.875],
  ["1,875", "de", 1.875],
  ["1,875", "en", "ambiguous"],
  ["1.875", "it", "ambiguous"],
  ["-1", "en", "unreadable"],
  ["3 €", "de", "unreadable"],
  ["1.2.3", "en", "unreadable"],
  ["1e999", "en", "unreadable"],
  ["$", "en", "unreadable"],
] as const)("%s, typed in %s, is %s", ([typed, locale, expected]) => {
  expect(readPrice(typed, locale)).toBe(expected);
});

test("a price that is left as the box shows it stays the same", () => {
  const locale = fc.constantFrom("en", "en-ZA", "de", "de-CH", "fr", "it");
  fc.assert(
    fc.property(fc.nat(9_999_999), fc.nat(9), locale, (digits, decimals, tag) => {
      const dollars = Number(`${digits}e-${decimals}`);
      expect(readPrice(writePrice(dollars, tag), tag)).toBe(dollars);
    }),
    { seed: 1, numRuns: 500 },
  );
});
