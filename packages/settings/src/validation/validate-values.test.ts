import { describe, expect, it } from "vitest";
import { validateValues } from "../validate.ts";

const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const issuesOf = (field: unknown, value: unknown) => validateValues(object({ f: field }), { f: value });
const faults = (field: unknown, value: unknown) =>
  issuesOf(field, value).map(({ code, path }) => (code === "MISSING_VALUE" ? `missing ${path}` : path));

const tagged = {
  oneOf: [
    object({ kind: { const: "a" }, n: { type: "integer" } }, { required: ["kind", "n"] }),
    object({ kind: { const: "b" }, s: { type: "string" } }, { required: ["kind", "s"] }),
  ],
};
const conditional = object(
  { on: {} },
  { if: object({ on: { const: true } }), then: object({ n: { minimum: 1 } }, { required: ["n"] }) },
);
const shown = (rule: object) =>
  object(
    { on: {}, n: object({ a: {} }, { required: ["a"], "x-ui": { visibleWhen: { field: "on", ...rule } } }) },
    { required: ["n"] },
  );
const sealed = { $secret: "1" };

describe("validateValues", () => {
  it.each<[string, unknown, unknown, string[]]>([
    ["an undeclared key", object({ a: {} }), { constructor: 1 }, ["/f/constructor"]],
    ["an opened object", object({ a: {} }, { additionalProperties: true }), { b: 1 }, []],
    ["an object that lists nothing", { type: "object" }, { b: 1 }, []],
    [
      "patterned keys",
      { patternProperties: { "^x": { type: "string" } } },
      { x1: 1, x2: "", y: 1 },
      ["/f/x1", "/f/y"],
    ],
    [
      "keys from all of allOf",
      { allOf: [object({ a: {} }), object({ b: {} })] },
      { a: 1, b: 1, c: 1 },
      ["/f/c"],
    ],
    [
      "unevaluated keys",
      { allOf: [object({ a: {} })], unevaluatedProperties: { type: "null" } },
      { a: 1, b: 1 },
      ["/f/b"],
    ],
    ["an inherited name", object({}, { required: ["toString"] }), {}, ["missing /f/toString"]],
    ["the chosen branch", tagged, { kind: "a", n: "" }, ["/f/n"]],
    ["an unknown tag", tagged, { kind: "c", n: "" }, ["/f/kind"]],
    ["no tag", tagged, {}, ["missing /f/kind"]],
    ["no tag and a wrong value", tagged, { s: 1 }, ["/f/s", "missing /f/kind"]],
    ["a nullable object", { anyOf: [object({ n: { maximum: 1 } }), { type: "null" }] }, { n: 2 }, ["/f/n"]],
    [
      "one of two keys",
      object({ a: {}, b: {} }, { anyOf: [{ required: ["a"] }, { required: ["b"] }] }),
      { b: 1 },
      [],
    ],
    ["a condition that holds", conditional, { on: true }, ["missing /f/n"]],
    ["a condition that doesn't", conditional, { on: false, n: 0 }, []],
    [
      "dependent keys",
      { dependentRequired: { a: ["b"] }, dependencies: { a: { required: ["c"] } } },
      { a: 1 },
      ["missing /f/c", "missing /f/b"],
    ],
    ["not", { not: { const: 1 } }, 1, ["/f"]],
    ["contains", { contains: { const: 1 }, maxContains: 1 }, [1, 1], ["/f"]],
    ["a closed tuple", { prefixItems: [{}], items: false }, [1, 2, 3], ["/f"]],
    [
      "equal items",
      { uniqueItems: true },
      [
        { valueOf: 1, b: 2 },
        { b: 2, valueOf: 1 },
      ],
      ["/f"],
    ],
    ["a hidden field", shown({ equals: true }), { on: false }, []],
    ["the inside of a hidden field", shown({ equals: true }), { n: {} }, []],
    ["a shown field", shown({ in: [1, 2] }), { on: 2 }, ["missing /f/n"]],
    ["a tiny step", { multipleOf: 1e-8 }, 1.1e-7, []],
    ["nearly a step", { multipleOf: 0.1 }, 0.30000000000000004, ["/f"]],
    ["non-finite numbers", {}, [NaN, { a: Infinity }], ["/f/0", "/f/1/a"]],
    ["an unknown format", { format: "constructor" }, "x", []],
    ["a time with no offset", { format: "time" }, "10:30:00", []],
    ["a duration with a fraction", { format: "duration" }, "PT0.5S", []],
    ["a UUID of another version", { format: "uuid4" }, "123e4567-e89b-12d3-a456-426614174000", ["/f"]],
    ["length in characters", { maxLength: 1 }, "😀", []],
    ["one fault that breaks several rules", { minLength: 5, format: "email", pattern: "@" }, "x", ["/f"]],
    ["a placeholder", { type: "integer", minimum: 1 }, sealed, []],
    ["a placeholder under not", { not: object({ a: { const: 1 } }) }, { a: sealed }, []],
    ["a placeholder under if", conditional, { on: sealed }, []],
  ])("judges %s", (_, field, value, expected) => {
    expect(faults(field, value)).toEqual(expected);
  });

  it("says what is expected, and never what was given", () => {
    const messages = [
      issuesOf({ anyOf: [{ type: "integer" }, { type: "null" }] }, "hush"),
      issuesOf({ enum: ["a", "b"] }, "hush"),
      issuesOf(object({ key: { minLength: 8 } }), { key: "hush" }),
      issuesOf({ format: "email" }, "hush"),
    ].map(([issue]) => issue?.message);
    expect(messages).toEqual([
      'Setting "f" must be a whole number or null.',
      'Setting "f" must be one of "a", "b".',
      'Setting "f.key" must have at least 8 characters.',
      'Setting "f" must be an email address.',
    ]);
  });

  it("stops an endless pattern, and still judges the others", () => {
    const field = { prefixItems: ["^b$", "^(a+)+$", "^b$"].map((pattern) => ({ pattern })) };
    expect(issuesOf(field, ["b", `${"a".repeat(60)}!`, "c"])).toMatchObject([
      { path: "/f/1", message: expect.stringContaining("took too long") },
      { path: "/f/2", message: expect.stringContaining("must have the form") },
    ]);
  });

  it("has one time limit for any number of endless patterns", () => {
    const prefixItems = Array.from({ length: 5000 }, (_, index) => ({ pattern: `^(a+)+${index}$` }));
    expect(
      faults(
        { prefixItems },
        prefixItems.map(() => "a".repeat(60)),
      ),
    ).toHaveLength(100);
  });

  it("ends on deeply nested unions with no tag", () => {
    const branch = (key: string) => object({ next: { $ref: "#/properties/f" }, [key]: {} });
    const value = Array.from({ length: 30 }).reduce((next) => ({ next }), 1);
    expect(faults({ anyOf: ["a", "b", "c"].map(branch) }, value)).toEqual([`/f${"/next".repeat(30)}`]);
  });
});

it.each([
  [{ pattern: "^sk-" }, 'start with "sk-"'],
  [{ pattern: "\\.pdf$" }, 'end with ".pdf"'],
  [{ pattern: "^[a-z0-9-]+$" }, 'hold only lower-case letters, digits, and "-"'],
  [{ pattern: "^\\d{4}$" }, "be 4 characters long, and hold only digits"],
  [{ pattern: "^(a|b)c$", examples: ["ac"] }, 'have the form that the agent expects, as "ac" does'],
  [{ pattern: "^(a|b)c$", description: "A code." }, 'have the form that the agent expects: "A code."'],
])("says in words what %j asks for", (schema, words) => {
  const issues = validateValues({ properties: { a: schema } }, { a: "!" });
  expect(issues).toMatchObject([{ message: `Setting "a" must ${words}.` }]);
});
