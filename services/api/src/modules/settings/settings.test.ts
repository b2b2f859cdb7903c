import { readdirSync, readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { agentFile, objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({
  env: { REINS_SECRET_KEY: "a key for the tests" },
  agents: {
    "poet.md": agentFile(
      "poet",
      "You rhyme.",
      "settings:\n  type: object\n  properties:\n    lines: { type: integer, default: 4 }",
    ),
  },
});

const number = (more) => ({ type: "number", ...more });
const SEARCH = objectOf({
  depth: number({ default: 1, maximum: 10 }),
  index: objectOf({ name: { type: "string" }, size: number({ default: 5 }) }),
});
const STORES = objectOf({
  store: {
    oneOf: [
      objectOf({ kind: { const: "disk" }, folder: { type: "string" } }, { required: ["kind"] }),
      objectOf({ kind: { const: "bucket" }, region: { type: "string" } }, { required: ["kind"] }),
    ],
  },
});

describe("settings", () => {
  it("merge from the schema's defaults up to the task, and say where each came from", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ settingsSchema: SEARCH });
    await scene.write("saveProfile", { blueprint, values: { set: { depth: 2, index: { name: "all" } } } });
    await scene.write("saveProfile", { project, blueprint, values: { set: { depth: 3 } } });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      values: [{ blueprint, set: { index: { size: 6 } } }],
    });
    await scene.write("setTaskOverride", { project, task: "t1", values: [{ blueprint, set: { depth: 0 } }] });

    const task = { project, task: "t1", blueprint };
    const { values, origins } = await scene.config(
      task,
      "values origins { path candidates { value used layer { kind } } }",
    );
    expect(values).toEqual({ depth: 0, index: { name: "all", size: 6 } });
    expect(
      origins
        .find(({ path }) => path === "/values/depth")
        .candidates.map(({ layer, value, used }) => [layer.kind, value, used]),
    ).toEqual([
      ["TASK", 0, true],
      ["PROJECT_PROFILE", 3, false],
      ["GLOBAL_PROFILE", 2, false],
      ["SCHEMA_DEFAULT", 1, false],
    ]);
    expect((await scene.config({ ...task, beneath: "LIST" }, "values")).values).toEqual({
      depth: 3,
      index: { name: "all", size: 5 },
    });
    expect((await scene.config({ ...task, beneath: "SCHEMA_DEFAULT" }, "values")).values).toEqual({});
  });

  it("come from an agent file too, and change the hash", async () => {
    const task = { project: await scene.project(), task: "t1" };
    const config = scene.watchConfig({ ...task, blueprint: "poet" }, "values hash");
    const before = await config.next();
    await scene.write("setTaskOverride", { ...task, values: [{ blueprint: "poet", set: { lines: 14 } }] });
    const after = await config.next();
    expect([before.values, after.values]).toEqual([{ lines: 4 }, { lines: 14 }]);
    expect(after.hash).not.toBe(before.hash);
    expect((await scene.config({ blueprint: "researcher" }, "values")).values).toEqual({
      researchIntervalMs: expect.any(Number),
    });
  });

  it("are stored as set, with no default, and an override goes with its last one", async () => {
    const list = { project: await scene.project(), list: "inbox" };
    const { key: blueprint } = await scene.register({ settingsSchema: SEARCH });
    const save = async (values) =>
      (await scene.write("setListOverride", { ...list, values }, "override { values }")).override;
    expect(
      await save([
        { blueprint, set: { depth: 2, index: { name: "a" } } },
        { blueprint: "poet", set: { lines: 2 } },
      ]),
    ).toEqual({
      values: { [blueprint]: { depth: 2, index: { name: "a" } }, poet: { lines: 2 } },
    });
    expect(
      await save([
        { blueprint, unset: ["/index/name"] },
        { blueprint: "poet", unset: [""] },
      ]),
    ).toEqual({ values: { [blueprint]: { depth: 2 } } });
    expect(await save(null)).toBeNull();
  });

  it("make no commit when set again as a literal", async () => {
    const { key } = await scene.register({ settingsSchema: SEARCH });
    const save = `mutation { saveProfile(input: { blueprint: "${key}", values: { set: { depth: -0.0, index: { name: "a" } } } }) { revision } }`;
    expect(await scene.query(save)).toEqual(await scene.query(save));
  });

  it("are checked against what their own layer inherits, through the profile that it chooses", async () => {
    const list = { project: await scene.project(), list: "inbox" };
    const { key: blueprint } = await scene.register({ settingsSchema: STORES });
    await scene.write("saveProfile", { blueprint, values: { set: { store: { kind: "disk" } } } });
    await scene.write("saveProfile", {
      blueprint,
      key: "cloud",
      values: { set: { store: { kind: "bucket" } } },
    });
    const region = { store: { region: "eu" } };

    const values = [{ blueprint, set: region }];
    expect(await scene.refusal("setListOverride", { ...list, values })).toMatchObject({
      code: "INVALID_VALUE",
      path: `/values/${blueprint}/store/region`,
    });
    await scene.write("setListOverride", { ...list, values, agent: { blueprint, profile: "cloud" } });
    expect((await scene.config(list, "values")).values).toEqual({ store: { kind: "bucket", region: "eu" } });

    const profile = { project: list.project, blueprint, values: { set: region } };
    expect(await scene.refusal("saveProfile", profile)).toMatchObject({
      code: "INVALID_VALUE",
      path: "/values/store/region",
    });
    await scene.write("saveProfile", { ...profile, key: "cloud" });
  });

  it("refuse what can't be stored, by name", async () => {
    const task = { project: await scene.project(), task: "t1" };
    const { key: blueprint } = await scene.register({
      settingsSchema: { type: "object", additionalProperties: true },
    });
    const refusal = (patch) =>
      scene.refusal("setTaskOverride", { ...task, values: [{ blueprint, ...patch }] });
    expect(await refusal({ set: { "a\0": 1 } })).toMatchObject({
      code: "BAD_USER_INPUT",
      message: expect.stringContaining("U+0000"),
    });
    expect(await refusal({ set: { text: "x".repeat(256 * 1024) } })).toMatchObject({
      code: "LIMIT_EXCEEDED",
    });
    expect(await refusal({ set: JSON.parse(`${'{"a":'.repeat(1000)}1${"}".repeat(1000)}`) })).toMatchObject({
      code: "LIMIT_EXCEEDED",
    });
    expect(await refusal({ blueprint: "nobody", set: {} })).toMatchObject({ code: "NOT_FOUND" });
    expect(await refusal({ blueprint: "judge", set: { depth: 1 } })).toMatchObject({ code: "INVALID_VALUE" });
  });
});

describe("a new schema", () => {
  it("loses no stored value, and gives each version the values that fit it", async () => {
    const old = await scene.register({
      settingsSchema: objectOf({ wait: number(), gone: number(), depth: number(), other: number() }),
    });
    const blueprint = old.key;
    const stored = { wait: 5, gone: 1, depth: 50 };
    await scene.write("saveProfile", { blueprint, values: { set: stored } });
    await scene.register({
      key: blueprint,
      settingsSchema: objectOf({
        waitMs: number({ "x-renamed-from": "wait" }),
        depth: number({ maximum: 10 }),
        other: number(),
      }),
    });

    const fields = "values problems { severity code path }";
    const problems = [
      { severity: "ERROR", code: "INVALID_VALUE", path: "/values/depth" },
      { severity: "WARNING", code: "STALE_VALUE", path: "/values/gone" },
    ];
    expect(await scene.config({ blueprint }, fields)).toEqual({ values: { waitMs: 5, depth: 50 }, problems });
    expect(await scene.config({ blueprint, blueprintVersion: old.version }, fields)).toEqual({
      values: stored,
      problems: [],
    });
    expect(await scene.refusal("startRun", { blueprint })).toMatchObject({ code: "INVALID_VALUE" });
    await scene.write("startRun", { blueprint, blueprintVersion: old.version });

    const { profile } = await scene.write(
      "saveProfile",
      { blueprint, values: { set: { other: 1 } } },
      `profile { ${fields} }`,
    );
    expect(profile).toEqual({ values: { ...stored, other: 1 }, problems });
  });

  it.each([
    ["isn't one", { type: "object", properties: { a: { type: "wibble" } } }, "BAD_SCHEMA"],
    ["isn't for an object", { type: "string" }, "BAD_SCHEMA"],
    ["has a remote $ref", objectOf({ a: { $ref: "https://schemas.invalid/a.json" } }), "BAD_SCHEMA"],
    ["has a pattern that never ends", objectOf({ a: { type: "string", pattern: "^(a+)+$" } }), "BAD_SCHEMA"],
    [
      "nests 1,000 levels",
      JSON.parse(`${'{"type":"object","properties":{"a":'.repeat(500)}{}${"}}".repeat(500)}`),
      "LIMIT_EXCEEDED",
    ],
  ])("is refused when it %s", async (_name, settingsSchema, code) => {
    const error = await scene.refusal("registerBlueprint", {
      key: "refused",
      name: "Refused",
      settingsSchema,
    });
    expect(error).toMatchObject({ code, path: expect.stringMatching(/^\/settingsSchema/) });
  });
});

describe.skipIf(!hasShared)("schemas from Pydantic and Zod", () => {
  it("give all 107 shared cases their verdict and path", async () => {
    const folder = sharedPath("data/schemas");
    const read = (file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    let count = 0;
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".values.json"))) {
      const { key: blueprint } = await scene.register({
        settingsSchema: read(file.replace("values", "schema")),
      });
      for (const { title, values, verdict, path } of read(file)) {
        const key = `case-${++count}`;
        const { errors, warnings } = await scene.attempt("saveProfile", {
          blueprint,
          key,
          values: { set: values },
        });
        const only = (code) => [expect.objectContaining({ code, path: `/values${path}` })];
        const missing = verdict === "incomplete" ? only("MISSING_VALUE") : [];
        expect({ errors, warnings }, `${file}: ${title}`).toEqual({
          errors: verdict === "invalid" ? only("INVALID_VALUE") : [],
          warnings: missing,
        });
        if (verdict === "invalid") continue;

        const config = await scene.config(
          { blueprint, profile: key },
          "valuesWithSecrets problems { code path }",
        );
        expect(config.problems, `${file}: ${title}`).toEqual(missing);
        expect(config.valuesWithSecrets).toMatchObject(values);
      }
    }
    expect(count).toBe(107);
  });
});
