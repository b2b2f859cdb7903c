import fc from "fast-check";
import { expect, it } from "vitest";
import { readYaml } from "./read-yaml.ts";
import { readSimpleYaml } from "./simple-yaml.ts";

const joined = (pieces, separator, maxLength) =>
  fc.array(pieces, { maxLength }).map((some) => some.join(separator));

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
  const simple = fc.sample(lines, { seed: 1, numRuns: 20_000 }).filter(readSimpleYaml);
  expect(simple.length).toBeGreaterThan(500);
  for (const yaml of simple) expect(readSimpleYaml(yaml), yaml).toEqual(readYaml(yaml).value);
});
