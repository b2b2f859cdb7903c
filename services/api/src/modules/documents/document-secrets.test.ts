import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const [text, secret] = [{ type: "string" }, { type: "string", writeOnly: true }];
const branch = (kind) => objectOf({ kind: { const: kind }, key: secret }, { required: ["kind"] });
const SETTINGS = objectOf({
  depth: { type: "integer" },
  key: secret,
  provider: { oneOf: [branch("north"), branch("south")] },
  servers: { type: "array", items: objectOf({ name: text, url: text, token: secret }) },
  spares: { type: "array", items: secret },
});
const MARK = { $secret: "hidden" };

/** A profile that stores these values, and ways to apply others to it. */
async function profileWith(set) {
  const project = await scene.project();
  const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
  await scene.write("saveProfile", { project, blueprint, values: { set } });
  const input = (values, more) => ({
    overwrite: true,
    document: {
      format: 1,
      projects: { [project]: { profiles: { [blueprint]: { default: { values, ...more } } } } },
    },
  });
  return {
    exported: async () =>
      (await scene.exported({ project })).projects[project].profiles[blueprint].default.values,
    refusal: (values) => scene.refusal("applyConfig", input(values)),
    async apply(values, more) {
      const { warnings, revision } = await scene.write("applyConfig", input(values, more));
      expect((await scene.write("applyConfig", input(values, more))).revision).toBe(revision);
      const { valuesWithSecrets } = await scene.config({ project, blueprint }, "valuesWithSecrets");
      return [valuesWithSecrets, warnings.map(({ code }) => code)];
    },
  };
}

describe("in a document, a secret", () => {
  it("is only a mark, and the stored one stays with or without that", async () => {
    const profile = await profileWith({ key: "k", spares: ["a", "b"] });
    const exported = await profile.exported();
    expect(exported).toEqual({ key: MARK, spares: [MARK, MARK] });
    expect(await profile.apply({ ...exported, depth: 1 })).toEqual([
      { depth: 1, key: "k", spares: ["a", "b"] },
      [],
    ]);
    expect(await profile.apply({ depth: 2 })).toEqual([{ depth: 2, key: "k", spares: ["a", "b"] }, []]);
    expect(await profile.refusal({ spares: [MARK] })).toMatchObject({ code: "SECRET_UNMATCHED" });
  });

  it("is asked for where the server has none", async () => {
    const profile = await profileWith({});
    expect(
      await profile.apply({ key: MARK, servers: [{ url: "a", token: MARK }] }, { locks: ["/values/key"] }),
    ).toEqual([{ servers: [{ url: "a" }] }, ["SECRET_MISSING", "SECRET_MISSING", "LOCK_REMOVED"]]);
  });

  it("is refused as plain text, without being repeated", async () => {
    const refusal = await (await profileWith({})).refusal({ servers: [{ token: "hunter2" }] });
    expect(refusal.path).toMatch(/\/values\/servers\/0\/token$/);
    expect(refusal.message).not.toContain("hunter2");
  });

  it("doesn't pass to another branch of a union", async () => {
    const profile = await profileWith({ provider: { kind: "north", key: "n" } });
    expect(await profile.apply({ depth: 1, provider: { kind: "north" } })).toEqual([
      { depth: 1, provider: { kind: "north", key: "n" } },
      [],
    ]);
    expect(await profile.apply({ provider: { kind: "south", key: MARK } })).toEqual([
      { provider: { kind: "south" } },
      ["SECRET_MISSING", "SECRET_REMOVED"],
    ]);
  });

  it("follows its row when rows are moved, added, removed, or edited under their name", async () => {
    const [a, b, c] = [
      { url: "a", token: "A" },
      { url: "b", token: "B" },
      { name: "c", url: "c", token: "C" },
    ];
    const marked = (...rows) => ({ servers: rows.map((row) => ({ ...row, token: MARK })) });
    const profile = await profileWith({ servers: [a, b, c] });
    const edited = { ...c, url: "d" };
    expect(await profile.apply(marked(b, edited, a))).toEqual([{ servers: [b, edited, a] }, []]);
    expect(await profile.apply(marked({ url: "e" }, b, edited, a))).toEqual([
      { servers: [{ url: "e" }, b, edited, a] },
      ["SECRET_MISSING"],
    ]);
    expect(await profile.apply({ servers: [{ url: "a" }, { url: "b" }] })).toEqual([
      { servers: [a, b] },
      ["SECRET_REMOVED"],
    ]);
    expect(await profile.refusal(marked(a, { url: "z" }))).toMatchObject({
      code: "SECRET_UNMATCHED",
      path: expect.stringMatching(/\/values\/servers$/),
    });
  });

  it("outlasts the pruning of its override", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SETTINGS });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      model: "opus",
      values: [{ blueprint, set: { depth: 1, key: "k" } }],
    });
    await scene.write("applyConfig", {
      document: { format: 1, projects: { [project]: {} } },
      prune: true,
      overwrite: true,
    });
    expect(await scene.config({ project, list: "inbox", blueprint }, "model valuesWithSecrets")).toEqual({
      model: null,
      valuesWithSecrets: { key: "k" },
    });
  });
});
