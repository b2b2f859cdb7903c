import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const version = (prompt, setting) => ({
  prompt,
  settingsSchema: objectOf({ [setting]: { type: "number" } }),
});

describe("a version pin", () => {
  it("lets one project try a new prompt while the rest stay on the old one", async () => {
    const [trying, staying] = [await scene.project(), await scene.project()];
    const { key: blueprint, version: old } = await scene.register({ prompt: "Old." });
    const { profile } = await scene.write(
      "saveProfile",
      { blueprint, blueprintVersion: old },
      "profile { blueprintVersion }",
    );
    expect(profile).toEqual({ blueprintVersion: old });
    const { version: next } = await scene.register({ key: blueprint, prompt: "New." });
    const promptIn = async (project, more) =>
      (await scene.config({ project, blueprint, ...more }, "basePrompt")).basePrompt;
    const watch = scene.watchConfig({ project: trying, blueprint }, "basePrompt agent { blueprintVersion }");
    expect(await watch.next()).toEqual({ basePrompt: "Old.", agent: { blueprintVersion: old } });

    await scene.write("saveProfile", { project: trying, blueprint, blueprintVersion: next });
    expect(await watch.next()).toEqual({ basePrompt: "New.", agent: { blueprintVersion: next } });
    expect(await promptIn(staying)).toBe("Old.");
    expect(await promptIn(trying, { blueprintVersion: old })).toBe("Old.");
    expect(await promptIn(trying, { beneath: "PROJECT_PROFILE" })).toBe("Old.");

    await scene.write("saveProfile", { blueprint, blueprintVersion: null });
    expect(await promptIn(staying)).toBe("New.");
  });

  it("decides which schema a write of settings must fit", async () => {
    const project = await scene.project();
    const { key: blueprint, version: old } = await scene.register(version("Old.", "depth"));
    await scene.register({ key: blueprint, ...version("New.", "width") });
    await scene.write("saveProfile", { blueprint, blueprintVersion: old, values: { set: { depth: 1 } } });
    await scene.write("saveProfile", { project, blueprint, values: { set: { depth: 2 } } });

    const onTask = (set) => ({ project, task: "t1", values: [{ blueprint, set }] });
    await scene.write("setTaskOverride", onTask({ depth: 3 }));
    expect(await scene.refusal("setTaskOverride", onTask({ width: 3 }))).toMatchObject({
      code: "INVALID_VALUE",
    });
    expect(await scene.config({ project, task: "t1", blueprint }, "values problems { code }")).toEqual({
      values: { depth: 3 },
      problems: [],
    });
  });

  it("must be a version of that very blueprint", async () => {
    const [{ key: blueprint }, other] = [await scene.register(), await scene.register()];
    for (const blueprintVersion of ["nonsense", other.version]) {
      expect(await scene.refusal("saveProfile", { blueprint, blueprintVersion })).toMatchObject({
        code: "NOT_FOUND",
        path: "/blueprintVersion",
      });
    }
  });
});
