import { expect, it } from "vitest";
import { compilePattern } from "./compile.ts";

it.each([
  ["^(?P<x>a|b)(?P=x)$", "aa", "ab"],
  [String.raw`\Aab\Z`, "ab", "abZ"],
  ["(?i)^abc$", "ABC", "ABD"],
  ["^(?i:ab)c$", "ABc", "AB"],
  ["(?x) ^a [ ] b # a comment\n$", "a b", "ab"],
  ["^a(?#note)b{,2}$", "abb", "abbb"],
  ["^a++(?>b)$", "aab", "b"],
  [String.raw`^\++$`, "++", ""],
  ["^[[:alpha:]_]+$", "a_Z", "a1"],
  [String.raw`^\pL\-\p{Greek}$`, "ä-λ", "ä-l"],
  [String.raw`^[a\-z]\@$`, "-@", "b@"],
  [String.raw`^[\w-.]+$`, "a-.", "a b"],
  ["^[^]]+$", "ab", "a]"],
  ["^[^]{2}$", "a\n", "a"],
  ["^[(?i)]$", "i", "I"],
  ["^.$", "😀", "ab"],
])("%s accepts %j and not %j", (pattern, good, bad) => {
  expect([good, bad].map((text) => compilePattern(pattern)?.test(text))).toEqual([true, false]);
});

it.each(["(", "[a", "a**", "\\"])("%s is invalid", (pattern) => {
  expect(compilePattern(pattern)).toBeNull();
});
