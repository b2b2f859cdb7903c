import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fillRequest } from "./fill.ts";

const fill = (text, variables) => fillRequest({ parts: [{ text }], messages: [] }, variables).parts[0].text;

describe("placeholders", () => {
  it.each([
    ["{name} and {{name}}", "Ada and Ada"],
    ["${name} ${{name}} {{ name }} { name }", "${name} $Ada Ada { name }"],
    ["{\\name} {{\\name}} {\\other} C:\\{name}", "{name} {{name}} {\\other} C:\\Ada"],
    ["{other} {constructor} {__proto__} {}", "{other} {constructor} {__proto__} {}"],
    ['{"who":{name}}', '{"who":Ada}'],
    ["{count}/{sure}", "0/false"],
    ["{loop}", "{name} $& $1"],
  ])("fills %s", (text, expected) => {
    expect(fill(text, { name: "Ada", count: 0, sure: false, loop: "{name} $& $1" })).toBe(expected);
  });

  it("replaces each placeholder once, and leaves all other text alone", () => {
    const FILLED = ["{a}", "{{a}}", "{{ a }}"];
    const other = fc.constantFrom("${a}", "{b}", "{ ", " }", "$ ", "a", "\n");
    const piece = fc.oneof(other, fc.constantFrom(...FILLED));
    const value = fc.oneof(fc.string(), fc.constantFrom("{a}", "$&"));
    const property = fc.property(fc.array(piece), value, (pieces, a) => {
      const expected = pieces.map((it) => (FILLED.includes(it) ? a : it));
      expect(fill(pieces.join(""), { a })).toBe(expected.join(""));
    });
    fc.assert(property, { seed: 1207, numRuns: 500 });
  });

  it("allows a filled prompt of 2 MiB, and not a byte more", () => {
    const half = "é".repeat(512 * 1024);
    expect(Buffer.byteLength(fill("{a}{a}", { a: half }))).toBe(2 * 1024 * 1024);
    expect(() => fill("{a}{a}!", { a: half })).toThrow(/limit of 2 MiB/);
  });

  it("refuses a prompt that would fill the memory, without building it", () => {
    expect(() => fill("{a}".repeat(80_000), { a: "x".repeat(1_000_000) })).toThrow(/limit of 2 MiB/);
  });
});
