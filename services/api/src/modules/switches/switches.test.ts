import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

describe("an agent's switch", () => {
  it("holds in its own project, and the blueprint's default where it is unset", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const { key: blueprint } = await scene.register({ enabledByDefault: false });
    const enabled = async (key) => (await scene.config({ project: key, blueprint }, "enabled")).enabled;
    await scene.write("setAgentEnabled", { project, blueprint, enabled: true });
    expect([await enabled(project), await enabled(other)]).toEqual([true, false]);
    await scene.write("setAgentEnabled", { project, blueprint, enabled: null });
    expect(await enabled(project)).toBe(false);
  });

  it("is stored apart from the project's profile", async () => {
    const project = await scene.project();
    const agent = async () =>
      (
        await scene.query(
          `{ project(key: "${project}") { agent(blueprint: "judge") { enabled profile { key } } } }`,
        )
      ).project.agent;
    await scene.write("setAgentEnabled", { project, blueprint: "judge", enabled: false });
    expect(await agent()).toEqual({ enabled: false, profile: null });
    await scene.write("saveProfile", { project, blueprint: "judge" });
    expect(await agent()).toEqual({ enabled: false, profile: { key: "default" } });
    await scene.write("deleteProfile", { project, blueprint: "judge", key: "default" });
    expect(await agent()).toEqual({ enabled: false, profile: null });
  });
});

describe("a project's own layer for an agent", () => {
  const OLD = { instructions: "Old.", isDefault: false };

  it.each([
    ["no profile", [], "default"],
    ["a global default", [{ key: "default", model: "opus" }], "default"],
    ["a dormant one keyed default", [{ own: true, key: "default", ...OLD }], "default-2"],
    ["a dormant global one keyed default", [{ key: "default", ...OLD }], "default-2"],
    [
      "an adapted global default",
      [
        { key: "fast", isDefault: true, model: "opus" },
        { own: true, key: "fast", instructions: "Ours." },
      ],
      "fast",
    ],
  ])("takes a model and changes nothing else, with %s", async (_, profiles, key) => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ model: "sonnet" });
    for (const { own, ...profile } of profiles)
      await scene.write("saveProfile", { blueprint, ...(own && { project }), ...profile });
    const config = () => scene.config({ project, blueprint }, "model systemPrompt");
    const before = await config();

    const fields = "ownLayer { key profile { key } beneath { model } }";
    const { ownLayer } = (
      await scene.query(`{ project(key: "${project}") { agent(blueprint: "${blueprint}") { ${fields} } } }`)
    ).project.agent;
    expect(ownLayer).toMatchObject({ key, beneath: { model: before.model } });
    const isDefault = ownLayer.profile ? undefined : true;
    await scene.write("saveProfile", { project, blueprint, key, isDefault, model: "haiku" });
    expect(await config()).toEqual({ ...before, model: "haiku" });
  });
});
