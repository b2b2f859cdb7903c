import { describe, expect, it } from "vitest";
import { mergeValues } from "../index.ts";

const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });
const nullable = (schema: object) => ({ anyOf: [schema, { type: "null" }] });
const merged = (properties: object, ...layers: Record<string, unknown>[]) =>
  mergeValues(object(properties), layers).values;

const memory = object({ kind: { const: "memory" }, size: { default: 100 } }, { required: ["kind"] });
const disk = object(
  { kind: { enum: ["disk", "ssd"] }, folder: {}, size: { default: 5000 } },
  { required: ["kind"] },
);
const cache = { oneOf: [memory, disk], default: { kind: "memory", size: 7 } };

describe("layers", () => {
  it.each([null, false, 0, "", []])("treats %j as a value", (value) => {
    expect(merged({ a: { default: 1 } }, { a: 2 }, { a: value }, {})).toEqual({ a: value });
  });

  it("merges maps key by key, and replaces lists", () => {
    const far = { map: { a: 1, b: 1 }, list: [1, 2] };
    expect(merged({ map: {}, list: {} }, far, { map: { b: 2 }, list: [3] })).toEqual({
      map: { a: 1, b: 2 },
      list: [3],
    });
  });

  it("replaces placeholders and secret objects whole", () => {
    const properties = { login: { writeOnly: true }, any: {} };
    const far = { login: { user: "a" }, any: { $secret: "1" } };
    const near = { login: { password: "b" }, any: { b: 1 } };
    expect(merged(properties, far, near)).toEqual(near);
    expect(merged(properties, near, far)).toEqual(far);
  });

  it("keeps __proto__ as data", () => {
    const text = '{"map":{"__proto__":{"polluted":true},"constructor":1}}';
    expect(JSON.stringify(merged({ map: {}, toString: {} }, JSON.parse(text), { map: {} }))).toBe(text);
    expect({}).not.toHaveProperty("polluted");
  });

  it("says which layers set each leaf, nearest first", () => {
    const layers = [{ cache: { size: 1 } }, {}, { cache: { kind: "disk" } }];
    expect(mergeValues(object({ cache }), layers).origins).toEqual([
      {
        path: "/cache/kind",
        candidates: [
          { layer: 2, value: "disk", used: true, locked: false },
          { layer: null, value: "memory", used: false, locked: false },
        ],
      },
      {
        path: "/cache/size",
        candidates: [
          { layer: 0, value: 1, used: false, locked: false },
          { layer: null, value: 5000, used: true, locked: false },
        ],
      },
    ]);
  });

  it("gives a list and an empty object one origin each", () => {
    const { origins } = mergeValues(object({ list: {}, "a/b": {} }), [{ list: [{ a: 1 }], "a/b": {} }]);
    expect(origins.map(({ path }) => path)).toEqual(["/list", "/a~1b"]);
  });
});

describe("unions", () => {
  it("gives an object with no tag the inherited one", () => {
    expect(merged({ cache }, { cache: { kind: "disk" } }, { cache: { folder: "f" } })).toEqual({
      cache: { kind: "disk", folder: "f", size: 5000 },
    });
  });

  it("replaces on another tag, even one of the same branch", () => {
    expect(merged({ cache }, { cache: { kind: "disk", folder: "f" } }, { cache: { kind: "ssd" } })).toEqual({
      cache: { kind: "ssd", size: 5000 },
    });
  });

  it("keeps the outer tag when an inner one changes", () => {
    const inner = (name: string) => object({ kind: { const: "disk" }, format: { const: name }, [name]: {} });
    const nested = { oneOf: [memory, { oneOf: [inner("zip"), inner("tar")] }] };
    const layers = [{ nested: { kind: "disk", format: "zip", zip: 1 } }, { nested: { format: "tar" } }];
    expect(merged({ nested }, ...layers)).toEqual({ nested: { kind: "disk", format: "tar" } });
  });

  it("leaves an object with an unknown tag for validation to report", () => {
    const layer = { cache: { kind: "tape", reels: 2 } };
    expect(mergeValues(object({ cache }), [layer])).toMatchObject({ values: layer, stale: [] });
  });

  it("fills in the defaults of the untagged branch that fits", () => {
    const either = { anyOf: [object({ a: {}, x: { default: 1 } }), object({ b: {}, y: { default: 2 } })] };
    expect(merged({ either }, { either: { b: 0 } })).toEqual({ either: { b: 0, y: 2 } });
  });

  it("keeps any key where one branch takes any object", () => {
    const either = { anyOf: [object({ a: {} }), { type: "object" }] };
    expect(merged({ either }, { either: { b: 0 } })).toEqual({ either: { b: 0 } });
  });
});

describe("defaults", () => {
  const group = object({ a: { default: 1 }, b: { default: 2 } });

  it("puts an object's own before its properties', through a reference", () => {
    const schema = object({ group: { $ref: "#/$defs/group", default: { a: 9 } } }, { $defs: { group } });
    expect(mergeValues(schema, []).values).toEqual({ group: { a: 9, b: 2 } });
  });

  it("applies them in rows, tuples and map values", () => {
    const properties = {
      rows: { items: group },
      pair: { prefixItems: [{}, group] },
      map: { additionalProperties: group },
    };
    const full = { a: 1, b: 2 };
    expect(merged(properties, { rows: [{}], pair: [{}, {}], map: { k: {} } })).toEqual({
      rows: [full],
      pair: [{}, full],
      map: { k: full },
    });
  });

  it("applies none under null, or in an optional group that nobody set", () => {
    expect(merged({ off: { ...nullable(group), default: {} }, absent: group }, { off: null })).toEqual({
      off: null,
    });
  });

  it("applies them in a required group that nobody set", () => {
    const schema = object({ group, bare: object({ a: {} }) }, { required: ["group", "bare"] });
    expect(mergeValues(schema, []).values).toEqual({ group: { a: 1, b: 2 } });
  });

  it("applies those of a condition that holds", () => {
    const condition = { if: object({ on: { const: true } }), then: object({ level: { default: 3 } }) };
    const schema = object({ on: { default: true } }, condition);
    expect(mergeValues(schema, []).values).toEqual({ on: true, level: 3 });
    expect(mergeValues(schema, [{ on: false }]).values).toEqual({ on: false });
  });

  it("ends on recursive ones", () => {
    expect(merged({ n: { default: 1 }, child: { $ref: "#", default: {} } })).toEqual({
      n: 1,
      child: { n: 1 },
    });
    expect(mergeValues(object({ child: { $ref: "#" } }, { required: ["child"] }), []).values).toEqual({});
    const branch = object({ next: { $ref: "#/properties/next" } }, { default: { next: {} } });
    expect(merged({ next: { anyOf: [branch, { type: "string" }] } }, { next: {} })).toEqual({
      next: { next: {} },
    });
  });
});

describe("a changed schema", () => {
  it("leaves out values whose property is gone, with one warning each", () => {
    const schema = object({ rows: { items: object({ a: {} }) } });
    const { values, stale } = mergeValues(schema, [{ gone: 1 }, { gone: { x: 2 }, rows: [{ a: 1, b: 2 }] }]);
    expect(values).toEqual({ rows: [{ a: 1 }] });
    expect(stale.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "STALE_VALUE /rows/0/b",
      "STALE_VALUE /gone",
    ]);
  });

  it("declares nothing when there is none", () => {
    expect(mergeValues(null, [{ a: 1 }])).toMatchObject({ values: {}, origins: [], stale: [{ path: "/a" }] });
  });

  it("reads an old name, which only the same or a nearer layer beats", () => {
    const schema = object({ now: { "x-renamed-from": "then" } });
    expect(mergeValues(schema, [{ now: 1 }, { then: 2 }])).toMatchObject({ values: { now: 2 }, stale: [] });
    expect(mergeValues(schema, [{ now: null, then: 2 }]).values).toEqual({ now: null });
  });

  it("reads a tag under its old name", () => {
    const branch = (name: string) =>
      object({ type: { const: name, "x-renamed-from": "kind" }, n: { default: name } });
    expect(merged({ u: { oneOf: [branch("a"), branch("b")] } }, { u: { kind: "b" } })).toEqual({
      u: { type: "b", n: "b" },
    });
  });
});
