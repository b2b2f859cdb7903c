import { describe, expect, it } from "vitest";
import { agentFile, sharedScene, times } from "../../../test/scene.ts";

const keys = ["ant", "bee", "cat", "dog", "eel", "fox"];
const scene = sharedScene({
  agents: Object.fromEntries(keys.map((key) => [`${key}.md`, agentFile(key, "You help.")])),
});

async function profiles(args, fields = "key") {
  return (await scene.query(`{ profiles(${args}) { nodes { ${fields} } } }`)).profiles.nodes;
}

describe("profiles", () => {
  it.each([
    ["a project's", true],
    ["the global ones", false],
  ])("leave one default among %s after 20 concurrent isDefault writes", async (_name, inProject) => {
    const project = inProject ? await scene.project() : undefined;
    const blueprint = inProject ? "ant" : "fox";
    const payloads = await times(20, (index) =>
      scene.write("saveProfile", { project, blueprint, key: `p${index}`, isDefault: true }),
    );
    const all = await profiles(`blueprint: "${blueprint}"`, "isDefault revision");
    expect(all).toHaveLength(20);
    const newest = Math.max(...payloads.map((payload) => payload.revision));
    expect(all.filter((profile) => profile.isDefault)).toEqual([{ isDefault: true, revision: newest }]);
  });

  it("start as the default only when keyed `default`, and only where there is none", async () => {
    const isDefault = async (input) =>
      (await scene.write("saveProfile", { blueprint: "judge", ...input }, "profile { isDefault }")).profile
        .isDefault;
    const [first, second] = [await scene.project(), await scene.project()];
    expect(await isDefault({ project: first, key: "fast" })).toBe(false);
    expect(await isDefault({ project: first })).toBe(true);
    expect(await isDefault({ project: first, isDefault: false })).toBe(false);
    expect(await isDefault({ project: first, model: "opus" })).toBe(false);
    expect(await isDefault({ project: second, key: "fast", isDefault: true })).toBe(true);
    expect(await isDefault({ project: second })).toBe(false);
  });

  it("put a project's `default` over whichever global profile is the default today", async () => {
    const project = await scene.project();
    const blueprint = "bee";
    await scene.write("saveProfile", { blueprint, model: "haiku" });
    await scene.write("saveProfile", { project, blueprint, instructions: "Ours.", keepInherited: true });
    await scene.write("saveProfile", {
      blueprint,
      key: "strong",
      model: "opus",
      instructions: "Theirs.",
      isDefault: true,
    });
    expect(await scene.config({ project, blueprint }, "model instructions")).toEqual({
      model: "opus",
      instructions: "Theirs.\n\nOurs.",
    });
  });

  it("can't be deleted while chosen, unless forced, and then give way to the default", async () => {
    const project = await scene.project();
    const fast = { project, blueprint: "cat", key: "fast" };
    await scene.write("saveProfile", { project, blueprint: "cat", model: "opus" });
    await scene.write("saveProfile", { ...fast, model: "haiku" });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      agent: { blueprint: "cat", profile: "fast" },
    });
    const config = () => scene.config({ project, task: "t1" }, "model problems { code }");
    expect(await config()).toEqual({ model: "haiku", problems: [] });

    expect(await scene.refusal("deleteProfile", fast)).toMatchObject({
      code: "IN_USE",
      message: expect.stringContaining("1 override"),
    });
    await scene.write("deleteProfile", { ...fast, force: true });
    expect(await config()).toEqual({ model: "opus", problems: [{ code: "PROFILE_MISSING" }] });
    await scene.write("setListOverride", {
      project,
      list: "inbox",
      agent: { blueprint: "cat", profile: "fast" },
      model: "sonnet",
    });
  });

  it("name the agent in the reader's language, falling back layer by layer", async () => {
    const project = await scene.project();
    const translations = [
      { locale: "DE", name: "Hund" },
      { locale: "de_ch", description: "Bellt." },
    ];
    const fields =
      'profile { translations { locale } displayName(locale: "de-CH") displayDescription(locale: "de") displayIcon }';
    const { profile } = await scene.write(
      "saveProfile",
      { blueprint: "dog", name: "Hound", translations },
      fields,
    );
    expect(profile).toEqual({
      translations: [{ locale: "de" }, { locale: "de-CH" }],
      displayName: "Hund",
      displayDescription: "The dog.",
      displayIcon: "bot",
    });

    await scene.write("saveProfile", { project, blueprint: "dog", icon: "dog" });
    const agent = 'agent { name swiss: name(locale: "de-CH") description(locale: "de-CH") icon }';
    expect((await scene.config({ project, blueprint: "dog" }, agent)).agent).toEqual({
      name: "Hound",
      swiss: "Hund",
      description: "Bellt.",
      icon: "dog",
    });

    for (const locales of [["not a tag"], ["fr", "FR"]]) {
      const input = { blueprint: "dog", translations: locales.map((locale) => ({ locale, name: "Chien" })) };
      expect(await scene.refusal("saveProfile", input)).toMatchObject({ code: "BAD_USER_INPUT" });
    }
  });

  it("are listed by project, scope and search", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const blueprint = "eel";
    await scene.write("saveProfile", { blueprint, key: "shared" });
    await scene.write("saveProfile", {
      project,
      blueprint,
      key: "ours",
      translations: [{ locale: "fr", name: "Électrique" }],
    });
    await scene.write("saveProfile", { project: other, blueprint, key: "theirs" });
    const listed = async (args) => (await profiles(`blueprint: "eel", ${args}`)).map((it) => it.key).sort();
    expect(await listed("")).toEqual(["ours", "shared", "theirs"]);
    expect(await listed(`project: "${project}"`)).toEqual(["ours", "shared"]);
    expect(await listed("globalOnly: true")).toEqual(["shared"]);
    expect(await listed('search: "éLEC"')).toEqual(["ours"]);
    expect(
      await scene.query(
        `{ ours: profile(project: "${project}", blueprint: "eel", key: "ours") { project { key } } none: profile(blueprint: "eel") { key } }`,
      ),
    ).toEqual({
      ours: { project: { key: project } },
      none: null,
    });
  });
});

it("deletes a chosen profile without force where a namesake takes over, just as a revert does", async () => {
  const [project, { key: blueprint }] = [await scene.project(), await scene.register()];
  const [own, global] = [
    { project, blueprint, key: "fast" },
    { blueprint, key: "fast" },
  ];
  await scene.write("saveProfile", { ...global, model: "haiku" });
  await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint, profile: "fast" } });
  const makeOwn = () => scene.write("saveProfile", { ...own, model: "opus" });

  for (const remove of [
    ({ revision }) => scene.write("revert", { revision }),
    () => scene.write("deleteProfile", own),
  ]) {
    await remove(await makeOwn());
    expect(await scene.config({ project, task: "t1" })).toEqual({ model: "haiku" });
  }
  expect(await scene.refusal("deleteProfile", global)).toMatchObject({ code: "IN_USE" });
  await makeOwn();
  await scene.write("deleteProfile", global);
  expect(await scene.refusal("deleteProfile", own)).toMatchObject({ code: "IN_USE" });
});
