import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const TEXT = { type: "string" };
const branch = (kind, name) => ({ type: "object", properties: { kind: { const: kind }, [name]: TEXT } });
const settingsSchema = {
  type: "object",
  properties: {
    tone: { ...TEXT, default: "plain" },
    team: TEXT,
    limits: { type: "object", properties: { soft: { type: "number" }, hard: { type: "number" } } },
    cache: { oneOf: [branch("disk", "folder"), branch("web", "url")] },
    apiKey: { ...TEXT, writeOnly: true },
  },
};

/** A project that has adapted the global profile `kind`. */
async function adapted(global, own) {
  const project = await scene.project();
  const { key: blueprint, version } = await scene.register({
    settingsSchema,
    prompt: "Help.",
    model: "sonnet",
  });
  const address = { blueprint, key: "kind" };
  await scene.write("saveProfile", { ...address, ...global });
  await scene.write("saveProfile", { project, ...address, ...own });
  const config = (profile) =>
    scene.config({ project, blueprint, profile }, "hash model instructions valuesWithSecrets");
  const duplicate = async (caller = scene, newKey = "copy") => {
    const { profile, warnings } = await caller.write(
      "duplicateProfile",
      { project, ...address, newKey },
      "profile { locks instructions blueprintVersion }",
    );
    const losses = warnings.filter(({ code }) => code !== "PIN_IGNORED");
    return { ...profile, warnings: losses.map(({ code, path }) => `${code} ${path}`) };
  };
  return { project, blueprint, version, address, config, duplicate };
}

describe("a duplicate", () => {
  it("resolves as its original does, with what that inherits, over another default too", async () => {
    const { blueprint, version, address, config, duplicate } = await adapted(
      {
        instructions: "Be kind.",
        values: { set: { team: "a", limits: { soft: 1 }, cache: { kind: "disk", folder: "tmp" } } },
        locks: ["/values/team"],
      },
      {
        instructions: "Be brief.",
        keepInherited: true,
        values: { set: { limits: { hard: 2 }, cache: { kind: "web" } } },
      },
    );
    await scene.write("saveProfile", { ...address, blueprintVersion: version });
    expect(await duplicate()).toMatchObject({
      locks: ["/values/team"],
      blueprintVersion: version,
      warnings: [],
    });
    expect(await config("copy")).toEqual(await config("kind"));

    const values = { set: { tone: "loud" } };
    await scene.write("saveProfile", { blueprint, model: "haiku", instructions: "Shout.", values });
    expect((await duplicate(scene, "second")).warnings).toEqual([]);
    expect(await config("second")).toEqual(await config("kind"));
  });

  it("goes on inheriting from the global default, secrets and locks too", async () => {
    const { project, config, duplicate } = await adapted(
      {
        isDefault: true,
        model: "opus",
        instructions: "Be kind.",
        values: { set: { apiKey: "hush" } },
        locks: ["/model"],
      },
      { instructions: "Be brief.", keepInherited: true },
    );
    const editor = await scene.as({ role: "EDITOR", projects: [project], hidePrompts: true });
    expect(await duplicate(editor)).toMatchObject({ instructions: "Be brief.", warnings: [] });
    expect(await config("copy")).toEqual(await config("kind"));
  });

  it("says what it can't have: secrets, hidden instructions, an editor's locks, and the default's own values", async () => {
    const { project, blueprint, config, duplicate } = await adapted(
      {
        model: "opus",
        instructions: "Classified.",
        values: { set: { apiKey: "hush", tone: "soft" } },
        locks: ["/model"],
      },
      { instructions: "Be brief.", keepInherited: true },
    );
    await scene.write("saveProfile", {
      blueprint,
      values: { set: { team: "b", tone: "loud" } },
      locks: ["/values/tone"],
    });
    const editor = await scene.as({ role: "EDITOR", projects: [project], hidePrompts: true });
    expect((await duplicate(editor)).warnings).toEqual([
      "NOT_COPIED /instructions",
      "NOT_COPIED /values/apiKey",
      "NOT_COPIED /values/team",
      "NOT_COPIED /values/tone",
      "LOCK_REMOVED /model",
    ]);
    expect(await config("copy")).toMatchObject({ model: "opus", instructions: "Be brief." });
  });

  it("replaces nothing, and builds on nothing that has changed or gone", async () => {
    const { project, blueprint, address } = await adapted({}, {});
    const { revision } = await scene.write("saveProfile", { blueprint, key: "other" });
    const codeOf = async (name, input) => (await scene.refusal(name, { project, ...address, ...input })).code;
    expect(await codeOf("duplicateProfile", { newKey: "other" })).toBe("KEY_TAKEN");
    expect(await codeOf("duplicateProfile", { newKey: "new", expectedRevision: 1 })).toBe("CONFLICT");

    await scene.write("deleteProfile", { blueprint, key: "other" });
    expect(await codeOf("duplicateProfile", { key: "other", newKey: "new" })).toBe("NOT_FOUND");
    const adoption = { key: "other", isDefault: true, expectedRevision: 0, expectedGlobalRevision: revision };
    expect(await codeOf("saveProfile", adoption)).toBe("CONFLICT");
  });
});

it("lists an adapted profile once with `distinct`, and finds it by the global one's name", async () => {
  const { project, blueprint } = await adapted({ name: "Gentle" }, {});
  await scene.write("saveProfile", { blueprint, key: "other" });
  const list = async (search) =>
    (
      await scene.query(`{ profiles(project: "${project}", blueprint: "${blueprint}", distinct: true, search: "${search}") {
        nodes { key adapts { name } } } }`)
    ).profiles.nodes;
  const kind = { key: "kind", adapts: { name: "Gentle" } };
  expect(await list("")).toEqual([{ key: "other", adapts: null }, kind]);
  expect(await list("gentle")).toEqual([kind]);
});
