import { describe, expect, it } from "vitest";
import { mapSecrets, mergeValues, type Values } from "../index.ts";
import { valueAt } from "../pointer.ts";
import { checkWrite, validateValues } from "../validate.ts";

/** A schema in a form so plain that the rules can be written down for it directly. */
type Model = { default?: unknown; nullable?: boolean } & (
  | { kind: "scalar" | "secret" }
  | { kind: "list" | "map"; of: Model }
  | { kind: "group"; fields: Record<string, Model> }
  | { kind: "union"; branches: Record<string, Record<string, Model>> }
);

const mapEntries = <A, B>(object: Record<string, A>, change: (value: A, key: string) => B) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const isObject = (value: unknown): value is Values =>
  typeof value === "object" && !!value && !Array.isArray(value);

function generator(seed: number) {
  const below = (count: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
  const pick = <T>(...options: T[]) => options[below(options.length)] as T;
  const some = <T>(object: Record<string, T>) =>
    Object.fromEntries(Object.entries(object).filter(() => below(3) > 0));
  const fields = (depth: number, prefix = "") =>
    some({ [`${prefix}a`]: model(depth), [`${prefix}b`]: model(depth), [`${prefix}c`]: model(depth) });

  function model(depth: number): Model {
    const kind = depth === 0 ? "scalar" : pick("scalar", "secret", "list", "map", "group", "union", "union");
    let made: Model;
    if (kind === "list" || kind === "map") made = { kind, of: model(depth - 1) };
    else if (kind === "group") made = { kind, fields: fields(depth - 1) };
    else if (kind === "union")
      made = { kind, branches: { x: fields(depth - 1, "x"), y: fields(depth - 1, "y") } };
    else made = { kind };
    made.nullable = below(4) === 0;
    if (below(2) === 0 && !JSON.stringify(made).includes("secret")) made.default = value(made);
    return made;
  }

  function value(of: Model): unknown {
    if (of.nullable && below(4) === 0) return null;
    if (of.kind === "list") return Array.from({ length: below(3) }, () => value(of.of));
    if (of.kind === "map") return some({ k: value(of.of), "l/~": value(of.of) });
    if (of.kind === "group") return some(mapEntries(of.fields, value));
    if (of.kind !== "union") return of.kind === "secret" ? "hush" : pick<unknown>(0, 1, 2, "", false);
    const tag = pick("x", "y");
    return { tag, ...some(mapEntries(of.branches[tag] ?? {}, value)) };
  }

  const root: Model = { kind: "group", fields: fields(3) };
  return { root, layers: Array.from({ length: 1 + below(4) }, () => value(root) as Values) };
}

function toSchema(model: Model): Values {
  const group = (fields: Record<string, Model>, more = {}) => ({
    type: "object",
    properties: { ...more, ...mapEntries(fields, toSchema) },
  });
  let schema: Values = { type: ["number", "string", "boolean"], writeOnly: model.kind === "secret" };
  if (model.kind === "list") schema = { type: "array", items: toSchema(model.of) };
  if (model.kind === "map") schema = { type: "object", additionalProperties: toSchema(model.of) };
  if (model.kind === "group") schema = group(model.fields);
  if (model.kind === "union") {
    schema = {
      oneOf: Object.entries(model.branches).map(([tag, fields]) => group(fields, { tag: { const: tag } })),
    };
  }
  return { ...(model.nullable ? { anyOf: [schema, { type: "null" }] } : schema), default: model.default };
}

/** From the furthest to the nearest: forget what is replaced, then go on key by key. */
function slowMerge(model: Model, layers: unknown[]): unknown {
  let kept: unknown[] = [];
  for (const value of [model.default, ...layers].filter((held) => held !== undefined)) {
    const last = kept.at(-1);
    kept = isObject(last) && isObject(value) && last.tag === value.tag ? [...kept, value] : [value];
  }
  const nearest = kept.at(-1);
  if (model.kind === "list" && Array.isArray(nearest))
    return nearest.map((item) => slowMerge(model.of, [item]));
  if (!isObject(nearest)) return nearest;
  let fields: Record<string, Model> = {};
  if (model.kind === "map") fields = mapEntries(Object.assign({}, ...kept), () => model.of);
  if (model.kind === "group") fields = model.fields;
  if (model.kind === "union") fields = { tag: { kind: "scalar" }, ...model.branches[String(nearest.tag)] };
  return mapEntries(fields, (field, key) =>
    slowMerge(
      field,
      kept.map((object) => (object as Values)[key]),
    ),
  );
}

function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const scenes = Array.from({ length: 400 }, (_, index) => {
  const { root, layers } = generator(Math.imul(index + 1, 2654435761));
  return deepFreeze({ seed: `scene ${index}`, root, layers, schema: toSchema(root) });
});

describe("on generated schemas and layers", () => {
  it("the merge agrees with a plain model, and its result is valid", () => {
    for (const { seed, root, schema, layers } of scenes) {
      const { values, stale } = mergeValues(schema, layers);
      expect(values, seed).toEqual(slowMerge(root, layers));
      expect([...stale, ...validateValues(schema, values)], seed).toEqual([]);
    }
  });

  it("each origin has one used candidate, which holds the merged value", () => {
    for (const { seed, schema, layers } of scenes) {
      const { values, origins } = mergeValues(schema, layers);
      for (const { path, candidates } of origins) {
        const used = candidates.filter((candidate) => candidate.used);
        expect(used, seed).toHaveLength(1);
        if (!Array.isArray(used[0]?.value)) expect(used[0]?.value, seed).toEqual(valueAt(values, path));
      }
    }
  });

  it("a locked value is what its layer has, and only values in its way are overruled", () => {
    let contested = 0;
    for (const { seed, schema, layers } of scenes) {
      const [furthest = {}] = layers;
      const alone = mergeValues(schema, [furthest]);
      const leaves = alone.origins
        .map(({ path }) => path)
        .filter((path) => valueAt(furthest, path) !== undefined);
      for (const path of leaves) {
        const { values, origins, overruled } = mergeValues(schema, layers, [[path]]);
        expect(valueAt(values, path), seed).toEqual(valueAt(alone.values, path));
        expect(validateValues(schema, values), seed).toEqual([]);
        expect(
          origins.filter((it) => it.candidates.some(({ locked }) => locked)).map((it) => it.path),
          seed,
        ).toEqual([path]);
        for (const it of overruled) expect(`${path}/`.startsWith(`${it.path}/`), seed).toBe(true);
        if (overruled.length === 0) expect(values, seed).toEqual(mergeValues(schema, layers).values);
        else contested++;
      }
    }
    expect(contested).toBeGreaterThan(100);
  });

  it("writing every layer into one gives what merging them does, defaults aside", () => {
    for (const { seed, root, layers } of scenes) {
      const bare = JSON.parse(JSON.stringify(root, (key, value) => (key === "default" ? undefined : value)));
      const schema = toSchema(bare);
      const stored = layers.reduce(
        (held, set) => deepFreeze(checkWrite(schema, [], held, { set }).values),
        {},
      );
      expect(stored, seed).toEqual(slowMerge(bare, layers));
    }
  });

  it("sealing leaves no secret, and gives the same before the merge as after it", () => {
    for (const { seed, schema, layers } of scenes) {
      const seal = (values: Values) =>
        mapSecrets(schema, values, (secret) => ({ $secret: String(secret === "hush") }));
      const sealed = mergeValues(schema, layers.map(seal));
      expect(JSON.stringify(sealed), seed).not.toMatch(/hush|"\$secret":"false"/);
      expect(sealed.values, seed).toEqual(seal(mergeValues(schema, layers).values));
    }
  });
});
