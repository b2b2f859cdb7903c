import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const SETTINGS = objectOf({
  a: { type: "integer" },
  b: { type: "integer" },
  shape: {},
  hook: objectOf({ url: {}, key: { writeOnly: true } }),
});

/** A project that a document has made, with a default profile. */
async function applied(profile = { model: "opus" }) {
  const { key: blueprint, version } = await scene.register({ settingsSchema: SETTINGS });
  const project = `shop-${blueprint}`;
  const documentOf = (own, more) => ({
    format: 1,
    projects: { [project]: { profiles: { [blueprint]: own && { default: own } }, ...more } },
  });
  const apply = (own, more, input) =>
    scene.attempt("applyConfig", { document: documentOf(own, more), ...input }, "changeCount");
  expect((await apply(profile)).errors).toEqual([]);
  const read = async () => (await scene.exported({ project })).projects[project];
  return {
    ...{ project, blueprint, version, apply, read, documentOf },
    profile: async () => (await read()).profiles?.[blueprint]?.default,
    edit: (input) => scene.write("saveProfile", { project, blueprint, ...input }),
  };
}

const codes = ({ errors, warnings }) => [...errors, ...warnings].map(({ code }) => code);

describe("what someone else changed, and the document didn't", () => {
  it.each([false, true])("stays, and is listed with who and when (prune: %s)", async (prune) => {
    const site = await applied({ model: "opus", values: { a: 1 } });
    const customer = await scene.as({ name: "Customer", role: "EDITOR", projects: [site.project] });
    const { project, blueprint, version } = site;
    const { revision } = await customer.write("saveProfile", {
      project,
      blueprint,
      instructions: "Ours.",
      values: { set: { b: 2 } },
    });
    await site.edit({ blueprintVersion: version });
    await customer.write("saveProfile", { project, blueprint, key: "own", model: "haiku" });

    const { errors, warnings } = await site.apply({ model: "sonnet", values: { a: 3 } }, {}, { prune });
    expect(errors).toEqual([]);
    expect((await site.read()).profiles[blueprint]).toEqual({
      default: {
        isDefault: true,
        model: "sonnet",
        instructions: "Ours.",
        blueprintVersion: version,
        values: { a: 3, b: 2 },
      },
      own: { model: "haiku" },
    });
    const drift = warnings.filter(({ code }) => code === "DRIFT");
    expect(drift).toHaveLength(prune ? 4 : 3);
    expect(drift.find(({ path }) => path.endsWith("/values/b")).message).toMatch(
      new RegExp(`^"values.b" of .* was changed by "Customer" at 20.*Z \\(revision ${revision}\\)`),
    );
  });

  it("stays deleted: a profile, and a whole project", async () => {
    const { project, blueprint, apply, profile } = await applied();
    await scene.write("deleteProfile", { project, blueprint, key: "default" });
    expect(codes(await apply({ model: "opus" }))).toEqual(["DRIFT"]);
    expect(await profile()).toBeUndefined();
    expect(codes(await apply({ model: "haiku" }))).toEqual(["CONFLICT"]);

    await scene.write("deleteProject", { key: project, force: true });
    expect(await apply({ model: "opus" })).toMatchObject({
      changeCount: 0,
      warnings: [{ code: "DRIFT", message: expect.stringContaining('was deleted by "admin"') }],
    });
    expect(codes(await apply({ model: "opus" }, { lists: { fresh: {} } }))).toEqual(["CONFLICT"]);
    expect(codes(await apply({ model: "opus" }, {}, { overwrite: true }))).toEqual([]);
    expect(await profile()).toMatchObject({ model: "opus" });
  });

  it("keeps a secret with the group that holds it", async () => {
    const site = await applied();
    await site.edit({ values: { set: { hook: { url: "u", key: "hush" } } } });
    expect(codes(await site.apply({ model: "haiku" }))).toEqual(["DRIFT"]);
    const { valuesWithSecrets } = await scene.config(
      { project: site.project, blueprint: site.blueprint },
      "valuesWithSecrets",
    );
    expect(valuesWithSecrets).toEqual({ hook: { url: "u", key: "hush" } });
  });

  it.each([
    ["a customer's own document", (site) => scene.as({ role: "EDITOR", projects: [site.project] }), {}],
    ["a one-off", () => scene, { oneOff: true }],
  ])("includes what %s set", async (_name, author, input) => {
    const site = await applied();
    await (
      await author(site)
    ).write("applyConfig", { document: site.documentOf({ model: "opus", icon: "star" }), ...input });
    await site.apply({ model: "opus" });
    expect(await site.profile()).toMatchObject({ icon: "star" });
  });
});

describe("what the document changed", () => {
  it("is stored, removals too, and a dry run remembers nothing", async () => {
    const site = await applied({ model: "opus", instructions: "Go.", locks: ["/model"] });
    await site.apply({ model: "haiku" }, {}, { dryRun: true });
    expect(codes(await site.apply({ model: "haiku" }))).toEqual([]);
    expect(await site.profile()).toEqual({ isDefault: true, model: "haiku" });
    await scene.write("applyConfig", {
      document: { format: 1, projects: { [site.project]: {} } },
      prune: true,
    });
    expect(await site.profile()).toBeUndefined();
  });

  it("removes an override with null", async () => {
    const site = await applied();
    await site.apply({ model: "opus" }, { override: { model: "haiku" } });
    expect(await site.apply({ model: "opus" }, { override: null })).toMatchObject({ changeCount: 1 });
    expect((await site.read()).override).toBeUndefined();
    await scene.write("setProjectOverride", { project: site.project, model: "opus" });
    expect(codes(await site.apply({ model: "opus" }, { override: null }))).toEqual(["DRIFT"]);
  });

  it("conflicts with another's change to the same field, until it agrees or overwrites", async () => {
    const site = await applied();
    await site.edit({ model: "haiku", icon: "star" });
    expect((await site.apply({ model: "sonnet" })).errors).toMatchObject([
      {
        code: "CONFLICT",
        path: `/document/projects/${site.project}/profiles/${site.blueprint}/default/model`,
      },
    ]);
    expect(codes(await site.apply({ model: "haiku" }))).toEqual(["DRIFT"]);
    expect(codes(await site.apply({ model: "sonnet" }, {}, { overwrite: true }))).toEqual([]);
    expect(await site.profile()).toEqual({ isDefault: true, model: "sonnet" });
  });

  it("conflicts with another's choice of default, and with pruning what another has edited", async () => {
    const { project, blueprint, edit } = await applied();
    await edit({ icon: "star" });
    const only = (entry) => ({ format: 1, projects: { [project]: entry } });
    expect(await scene.refusal("applyConfig", { document: only({}), prune: true })).toMatchObject({
      code: "CONFLICT",
    });
    await edit({ key: "theirs", isDefault: true });
    const document = only({ profiles: { [blueprint]: { ours: { isDefault: true } } } });
    expect(await scene.refusal("applyConfig", { document })).toMatchObject({
      code: "CONFLICT",
      message: expect.stringContaining("theirs"),
    });
  });
});

describe("a first apply", () => {
  it.each([
    ["a value", { override: { model: "haiku" } }],
    ["an override, with null", { override: null }],
    ["a deletion", { lists: { gone: {} } }],
  ])("doesn't undo %s", async (_name, entry) => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus" });
    await scene.write("saveList", { project, key: "gone" });
    await scene.write("deleteList", { project, key: "gone" });
    const document = { format: 1, projects: { [project]: entry } };
    expect(await scene.refusal("applyConfig", { document })).toMatchObject({ code: "CONFLICT" });
    expect(await scene.write("applyConfig", { document, overwrite: true }, "changeCount")).toMatchObject({
      changeCount: 1,
    });
  });

  it("doesn't bring back a deleted project", async () => {
    const project = await scene.project();
    const document = await scene.exported({ project });
    await scene.write("deleteProject", { key: project, force: true });
    expect(await scene.refusal("applyConfig", { document })).toMatchObject({ code: "CONFLICT" });
  });

  it("of an export changes nothing, also where keys end in a space", async () => {
    const project = await scene.project("shed ");
    await scene.write("saveList", { project, key: " tools " });
    const document = await scene.exported({ project });
    expect(await scene.write("applyConfig", { document }, "changeCount")).toMatchObject({
      changeCount: 0,
      warnings: [],
    });
  });
});

it("keeps the order of a value's keys through writes, the past, runs, exports and reverts, with one hash", async () => {
  const site = await applied({ values: { shape: { reasoning: 1, answer: 2 } } });
  const scope = { project: site.project, blueprint: site.blueprint };
  const read = async (more) => {
    const { values, hash } = await scene.config({ ...scope, ...more }, "values hash");
    return [Object.keys(values.shape).join(), hash];
  };
  const [order, hash] = await read();
  expect(order).toBe("reasoning,answer");
  expect(Object.keys((await site.profile()).values.shape).join()).toBe(order);
  const { run } = await scene.write("startRun", scope, "run { config { values } }");
  expect(Object.keys(run.config.values.shape).join()).toBe(order);

  const { revision } = await site.edit({ values: { set: { shape: { answer: 2, reasoning: 1 } } } });
  expect([await read(), await read({ asOf: revision - 1 })]).toEqual([
    ["answer,reasoning", hash],
    [order, hash],
  ]);
  const { changes } = await scene.write("revert", { revision }, "changes { differences { path } }");
  expect([changes, await read()]).toEqual([[{ differences: [{ path: "/values/shape" }] }], [order, hash]]);
});

it("refuses a number that JSON has rounded, in settings, variables and metadata", async () => {
  const { project, blueprint } = await applied();
  const large = Number("1234567890123456789");
  const asText = { message: expect.stringContaining("as text") };
  expect(
    await scene.refusal("saveProfile", { project, blueprint, values: { set: { shape: [large] } } }),
  ).toMatchObject({ ...asText, path: "/values/shape/0" });
  expect(await scene.refusal("startRun", { project, metadata: { id: large } })).toMatchObject(asText);
  expect(await scene.configError({ project, variables: { id: large } })).toMatchObject(asText);
});

it("previews a new agent together with a profile for it, and only previews", async () => {
  const project = await scene.project();
  const document = {
    format: 1,
    projects: { [project]: { profiles: { coming: { default: { values: { a: 1 } } } } } },
  };
  const input = {
    document,
    blueprints: [{ key: "coming", name: "Coming", settingsSchema: SETTINGS }],
    dryRun: true,
  };
  const editor = await scene.as({ role: "EDITOR" });
  const { changes } = await editor.write(
    "applyConfig",
    input,
    "changes { kind differences { path } } impact { changedAgents }",
  );
  expect(changes.map(({ kind }) => kind)).toEqual(["BLUEPRINT", "PROFILE"]);
  expect(await scene.blueprint("coming", "key")).toBeNull();
  expect(await editor.refusal("applyConfig", { ...input, dryRun: false })).toMatchObject({
    code: "BAD_USER_INPUT",
  });
  const customer = await scene.as({ role: "EDITOR", projects: [project] });
  expect(await customer.refusal("applyConfig", input)).toMatchObject({ code: "FORBIDDEN" });
});
