import { describe, expect, it } from "vitest";
import type { Values, ValuesPatch } from "../index.ts";
import { checkWrite } from "../validate.ts";

const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const schema = object({
  n: { type: "integer", default: 1 },
  group: object({ a: { type: "integer" }, b: { default: 2 } }, { "x-renamed-from": "old" }),
  map: { type: "object" },
  list: { type: "array", items: object({ name: {}, token: { writeOnly: true } }), default: [] },
  key: { type: "string", minLength: 4, writeOnly: true },
  login: { type: "object", writeOnly: true },
  cache: {
    oneOf: [object({ kind: { const: "memory" }, size: {} }), object({ kind: { const: "disk" }, folder: {} })],
    default: { kind: "memory" },
  },
});
const sealed = { $secret: "1" };

function write(stored: Values, patch: ValuesPatch, inherited: Values[] = []) {
  const { values, errors } = checkWrite(schema, inherited, stored, patch);
  return errors.length > 0 ? errors.map(({ code, path }) => `${code} ${path}`) : values;
}

describe("checkWrite", () => {
  it.each<[string, Values, ValuesPatch, Values]>([
    ["stores no default", {}, { set: { group: { a: 1 } } }, { group: { a: 1 } }],
    [
      "unsets before it sets",
      { map: { a: 1 } },
      { unset: ["/map"], set: { map: { b: 1 } } },
      { map: { b: 1 } },
    ],
    ["unsets everything", { n: 2, gone: 1 }, { unset: [""] }, {}],
    [
      "prunes what an unset empties",
      { map: { a: { "b/c": 1 } }, group: {} },
      { unset: ["/map/a/b~1c", "/group/a"] },
      { group: {} },
    ],
    [
      "keeps stale values until they are unset",
      { gone: 1, lost: 1 },
      { unset: ["/lost"], set: { n: 2 } },
      { gone: 1, n: 2 },
    ],
    [
      "isn't blocked by an untouched wrong value",
      { group: { a: "" } },
      { set: { group: { b: 1 } } },
      { group: { a: "", b: 1 } },
    ],
    [
      "replaces the branch on a new tag",
      { cache: { kind: "disk", folder: "f" } },
      { set: { cache: { kind: "memory" } } },
      { cache: { kind: "memory" } },
    ],
    [
      "replaces a branch whose tag was inherited",
      { cache: { size: 1 } },
      { set: { cache: { kind: "disk" } } },
      { cache: { kind: "disk" } },
    ],
    [
      "keeps the branch on the same tag",
      { cache: { size: 1 } },
      { set: { cache: { kind: "memory" } } },
      { cache: { size: 1, kind: "memory" } },
    ],
    ["unsets an old name too", { old: { a: 1 }, group: { a: 2 } }, { unset: ["/group"] }, {}],
    ["unsets inside an old name", { old: { a: 1, b: 1 } }, { unset: ["/group/a"] }, { old: { b: 1 } }],
    [
      "doesn't bring an old name back",
      { old: { a: 1 }, group: { b: 2 } },
      { unset: ["/group/b"] },
      { old: { a: 1 }, group: {} },
    ],
    [
      "keeps an old name, and builds on it",
      { old: { a: 1 } },
      { set: { group: { b: 3 } } },
      { old: { a: 1 }, group: { a: 1, b: 3 } },
    ],
    [
      "replaces a secret object whole",
      { login: { a: 1 } },
      { set: { login: { b: 1 } } },
      { login: { b: 1 } },
    ],
    [
      "takes a placeholder at a secret's place",
      {},
      { set: { list: [{ token: sealed }] } },
      { list: [{ token: sealed }] },
    ],
    [
      "lets a row move with a former secret",
      { list: [{}, { name: sealed }] },
      { set: { list: [{ name: sealed }] } },
      { list: [{ name: sealed }] },
    ],
  ])("%s", (_, stored, patch, expected) => {
    expect(write(stored, patch)).toEqual(expected);
  });

  it.each<[string, Values, ValuesPatch, string]>([
    ["a wrong value, even one that was there", { n: "" }, { set: { n: "" } }, "/n"],
    ["a stale value that is set again", { gone: 1 }, { set: { gone: 2 } }, "/gone"],
    ["an old name", {}, { set: { old: { a: 1 } } }, "/old"],
    ["a short secret", { key: sealed }, { set: { key: "abc" } }, "/key"],
    [
      "a value that loses its branch",
      { cache: { kind: "disk", folder: "f" } },
      { unset: ["/cache/kind"] },
      "/cache/folder",
    ],
    ["a pointer with no slash", {}, { unset: ["n"] }, ""],
    ["a pointer with a bad escape", {}, { unset: ["/a~2"] }, ""],
    ["a pointer into a list", {}, { unset: ["/list/0"] }, "/list/0"],
    ["a pointer into a secret", { key: sealed }, { unset: ["/key/$secret"] }, "/key/$secret"],
    ["a placeholder moved into the open", { key: sealed }, { set: { map: { a: sealed } } }, "/map/a"],
    ["a placeholder inside a secret", {}, { set: { login: { a: sealed } } }, "/login/a"],
    ["what could become a placeholder", {}, { set: { map: { ...sealed, a: 1 } } }, "/map"],
  ])("refuses %s", (_, stored, patch, path) => {
    expect(write(stored, patch)).toEqual([`INVALID_VALUE ${path}`]);
  });

  it("checks against the inherited branch, and isn't blocked by inherited faults", () => {
    const inherited = [{ cache: { kind: "disk" }, n: "", gone: 1 }];
    expect(write({}, { set: { cache: { folder: "f" } } }, inherited)).toEqual({ cache: { folder: "f" } });
    expect(write({}, { set: { cache: { size: 1 } } }, inherited)).toEqual(["INVALID_VALUE /cache/size"]);
  });

  it("refuses a fault that the patch causes elsewhere, and warns of what is missing", () => {
    const then = object({ n: { minimum: 5 } }, { required: ["more"] });
    const strict = object({ on: {}, n: {}, more: {} }, { if: { required: ["on"] }, then });
    expect(checkWrite(strict, [{ n: 1 }], {}, { set: { on: true } })).toMatchObject({
      errors: [{ code: "INVALID_VALUE", path: "/n" }],
      warnings: [{ code: "MISSING_VALUE", path: "/more" }],
    });
  });

  it("finds a new fault behind hundreds of old ones", () => {
    const stored = { list: Array.from({ length: 300 }, () => 1) };
    expect(write(stored, { set: { key: "abc" } })).toEqual(["INVALID_VALUE /key"]);
  });

  it("limits the patch and the result", () => {
    const deep = Array.from({ length: 100_000 }).reduce((a) => ({ a }), 1);
    const half = "x".repeat(140_000);
    expect(write({}, { set: { map: deep } })).toEqual(["LIMIT_EXCEEDED "]);
    expect(write({ map: { a: half } }, { set: { map: { b: half } } })).toEqual(["LIMIT_EXCEEDED "]);
  });

  it("returns plain objects", () => {
    const bare = (fields: object) => Object.assign(Object.create(null), fields);
    expect(write({}, { set: bare({ list: [bare({})], map: bare({}) }) })).toStrictEqual({
      list: [{}],
      map: {},
    });
  });

  it("refuses any value where there is no schema", () => {
    expect(checkWrite(null, [], {}, { set: { a: 1 } }).errors).toMatchObject([
      { code: "INVALID_VALUE", path: "/a" },
    ]);
  });
});
