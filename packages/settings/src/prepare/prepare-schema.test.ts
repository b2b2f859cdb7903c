import { describe, expect, it } from "vitest";
import { prepareSchema, validateValues } from "../validate.ts";

const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const secret = { type: "string", writeOnly: true };
const chain = (length: number, link: (next: object) => object, end: object = { default: 1 }) => {
  const ref = (index: number) => ({ $ref: `#/$defs/d${index}` });
  const links = Array.from({ length }, (_, index) => [`d${index}`, link(ref(index + 1))]);
  return object({ a: ref(0) }, { $defs: { ...Object.fromEntries(links), [`d${length}`]: end } });
};
const doubling = (next: object) => object({ a: next, b: next }, { default: {} });

describe("prepareSchema", () => {
  it.each<[string, unknown, string]>([
    ["null", null, ""],
    ["a list", [], ""],
    ["an object that says nothing", { hello: "world" }, ""],
    ["a schema for text", { type: "string" }, ""],
    ["a reference to one", { $ref: "#/$defs/a", $defs: { a: { type: "array" } } }, ""],
    ["a secret root", object({}, { writeOnly: true }), ""],
    ["an unknown type", object({ a: { type: "text" } }), "/properties/a/type"],
    ["a bound that is text", object({ a: { minimum: "1" } }), "/properties/a/minimum"],
    ["what JSON can't hold", object({ a: { default: 1n } }), "/properties/a/default"],
    ["a remote reference", object({ a: { $ref: "https://example.com/a.json" } }), "/properties/a/$ref"],
    ["a dangling reference", object({ a: { $ref: "#/constructor" } }), "/properties/a/$ref"],
    ["a loop", object({ a: { anyOf: [{ $ref: "#/properties/a" }] } }), "/properties/a"],
    ["an invalid pattern", object({ a: { pattern: "(" } }), "/properties/a/pattern"],
    ["an endless pattern for keys", { patternProperties: { "^(a+)+$": {} } }, "/patternProperties/^(a+)+$"],
    ["a placeholder as a default", object({ a: { default: [{ $secret: "1" }] } }), "/properties/a/default/0"],
  ])("refuses %s", (_, raw, path) => {
    expect(prepareSchema(raw)).toMatchObject({ schema: null, errors: [{ code: "BAD_SCHEMA", path }] });
  });

  it.each([
    "^(a+)+$",
    "(x+x+)+y",
    "^(\\w+\\s?)*$",
    "^(ab|ab)*$",
    "^id-(\\d+)*$",
    "^([p-t]*)*$",
    "^(.*a){20}$",
  ])("refuses the endless pattern %s", (pattern) => {
    expect(prepareSchema(object({ a: { pattern } })).errors[0]?.message).toContain("can take for ever");
  });

  it.each<[string, unknown]>([
    ["1,000 levels", Array.from({ length: 1000 }).reduce((a) => object({ a }), {})],
    ["too much text", object({}, { description: "x".repeat(300_000) })],
    ["defaults that double", chain(40, doubling)],
    ["a long default that multiplies", chain(10, doubling, { default: "x".repeat(100_000) })],
    ["a long chain of defaults", chain(2000, (next) => object({ a: next }, { default: {} }))],
    ["hundreds of conditions", object({}, { allOf: Array.from({ length: 300 }, () => ({ if: true })) })],
    [
      "a wide definition used widely",
      chain(2, (next) => ({ anyOf: Array.from({ length: 2000 }, () => next) })),
    ],
    ["a long chain of references", chain(5000, (next) => next)],
  ])("puts a limit to %s", (_, raw) => {
    expect(prepareSchema(raw)).toMatchObject({ schema: null, errors: [{ code: "LIMIT_EXCEEDED" }] });
  });

  it("accepts unknown keywords, anchors and its own id, and keeps the order of keys", () => {
    const properties = { z: { $ref: "#n", "x-new": 1 }, $ref: { $ref: "https://example.com/s#/$defs/n" } };
    const raw = object(properties, {
      $id: "https://example.com/s",
      $defs: { n: { $anchor: "n", type: "number" } },
    });
    const { schema } = prepareSchema(raw);
    expect(JSON.stringify(schema)).toBe(JSON.stringify(raw));
    expect(validateValues(schema, { z: "", $ref: "" })).toHaveLength(2);
  });

  it("keeps two schemas with one id apart", () => {
    const schemas = ["string", "number"].map(
      (type) => prepareSchema(object({ a: { type } }, { $id: "same" })).schema,
    );
    expect(schemas.map((schema) => validateValues(schema, { a: 1 }).length)).toEqual([1, 0]);
  });

  it("drops the defaults of secrets wherever they are, and no others", () => {
    const build = (hush: object, inParent: object) =>
      object(
        {
          plain: { ...secret, ...hush },
          wrapped: { anyOf: [secret, { type: "null" }], ...hush },
          unset: { ...secret, type: ["string", "null"], default: null },
          referred: { $ref: "#/$defs/own", writeOnly: true },
          whole: object({ inner: { ...hush } }, { writeOnly: true }),
          rows: { items: object({ name: {}, key: secret }), default: [{ name: "n", ...inParent }] },
          split: { allOf: [object({ key: { ...hush } }), object({ key: secret })] },
          either: {
            oneOf: [
              object({ t: { const: 1 }, key: { default: "open" } }),
              object({ t: { const: 2 }, key: secret }),
            ],
            default: { t: 2, ...inParent },
          },
        },
        { $defs: { own: { ...hush } } },
      );
    const raw = build({ default: "hush" }, { key: "hush" });
    const { schema } = prepareSchema(raw);
    expect(schema).toEqual(build({}, {}));
    expect(prepareSchema(schema).schema).toEqual(schema);
    expect(raw).toEqual(build({ default: "hush" }, { key: "hush" }));
  });

  it("warns of a required field that can be hidden", () => {
    const hideable = { "x-ui": { visibleWhen: { field: "on", equals: true } } };
    const { warnings } = prepareSchema(
      object({ on: {}, a: hideable, b: { ...hideable } }, { required: ["a"] }),
    );
    expect(warnings).toMatchObject([{ code: "HIDDEN_REQUIRED", path: "/properties/a" }]);
  });
});
