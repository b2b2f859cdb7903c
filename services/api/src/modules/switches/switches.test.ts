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
