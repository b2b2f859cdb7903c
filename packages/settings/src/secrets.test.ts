import { describe, expect, it } from "vitest";
import { hasSecrets, isSecretPlaceholder, mapPlaceholders, mapSecrets, type Values } from "./index.ts";

const secret = { type: "string", writeOnly: true };
const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const union = {
  oneOf: [
    object({ kind: { const: "open" }, key: {} }),
    object({ kind: { const: "shut" }, key: secret, pin: secret }),
  ],
};

function sealedPaths(field: object, value: unknown) {
  const paths: string[] = [];
  mapSecrets(object({ f: field }), { f: value }, (_, path) => paths.push(path));
  return paths;
}

describe("mapSecrets", () => {
  it.each<[string, object, unknown, string[]]>([
    ["a password", { format: "password" }, "x", ["/f"]],
    ["a value of the wrong type", secret, 0, ["/f"]],
    ["a whole object", object({ a: secret }, { writeOnly: true }), { a: "x" }, ["/f"]],
    ["a nullable one", { anyOf: [secret, { type: "null" }] }, "x", ["/f"]],
    ["no null", secret, null, []],
    ["no placeholder", secret, { $secret: "1" }, []],
    ["items", { items: secret }, ["x", "y"], ["/f/0", "/f/1"]],
    ["a tuple's member", { prefixItems: [{}, secret] }, ["x", "y", "z"], ["/f/1"]],
    ["a draft-07 tuple's rest", { items: [{}], additionalItems: secret }, ["x", "y"], ["/f/1"]],
    ["a map's values", object({ a: {} }, { additionalProperties: secret }), { a: 1, "b/c": 2 }, ["/f/b~1c"]],
    ["patterned keys", { patternProperties: { _key$: secret } }, { a_key: 1, b: 2 }, ["/f/a_key"]],
    ["a part of allOf", { allOf: [object({ a: {} }), object({ a: secret })] }, { a: 1 }, ["/f/a"]],
    ["either side of a condition", { if: true, else: object({ a: secret }) }, { a: 1 }, ["/f/a"]],
    ["an old name", object({ a: { ...secret, "x-renamed-from": "b" } }), { a: 1, b: 2 }, ["/f/a", "/f/b"]],
    [
      "a renamed group",
      object({ a: object({ k: secret }, { "x-renamed-from": "b" }) }),
      { b: { k: 1 } },
      ["/f/b/k"],
    ],
    ["recursion", object({ k: secret, up: { $ref: "#" } }), { up: { f: { k: 1 } } }, ["/f/up/f/k"]],
    ["any branch when the tag is absent", union, { key: 1 }, ["/f/key"]],
    ["any branch when the tag is unknown", union, { kind: "other", key: 1 }, ["/f/key"]],
    ["the tag's own branch first", union, { kind: "open", key: 1, pin: 2 }, ["/f/pin"]],
  ])("seals %s", (_, field, value, paths) => {
    expect(sealedPaths(field, value)).toEqual(paths);
  });

  it("seals a key on which a pattern never ends", () => {
    const key = `${"a".repeat(60)}!`;
    expect(sealedPaths({ patternProperties: { "^(a+)+$": secret } }, { [key]: 1 })).toEqual([`/f/${key}`]);
  });

  it("makes a copy that mapPlaceholders can open again", () => {
    const text = '{"rows":[{"__proto__":"x"}]}';
    const values: Values = JSON.parse(text);
    const schema = object({ rows: { items: { additionalProperties: secret } } });
    const sealed = mapSecrets(schema, values, (value) => ({ $secret: value }));
    expect(JSON.stringify(sealed)).toBe('{"rows":[{"__proto__":{"$secret":"x"}}]}');
    expect(JSON.stringify([values, mapPlaceholders(sealed, ({ $secret }) => $secret)])).toBe(
      `[${text},${text}]`,
    );
  });
});

it("hasSecrets looks at schemas in use, and not at data", () => {
  expect(hasSecrets(object({ a: { items: { $ref: "#/$defs/s" } } }, { $defs: { s: secret } }))).toBe(true);
  expect(hasSecrets(object({ writeOnly: { default: secret } }, { $defs: { s: secret } }))).toBe(false);
  expect(hasSecrets(null)).toBe(false);
});

it("a placeholder has one key, which holds text", () => {
  const values = [{ $secret: "1" }, { $secret: 1 }, { $secret: "1", a: 1 }, {}, null];
  expect(values.map(isSecretPlaceholder)).toEqual([true, false, false, false, false]);
});
