import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

describe("asOf", () => {
  it("finds the project that had the key then, and a token for the new one learns nothing of it", async () => {
    const before = await scene.revision();
    const project = await scene.project();
    const { revision: first } = await scene.write("setListOverride", {
      project,
      list: "inbox",
      model: "opus",
    });
    const { revision: gone } = await scene.write("deleteProject", { key: project, force: true });
    expect(await scene.config({ project, task: "t1", asOf: first }, "model revision")).toEqual({
      model: "opus",
      revision: first,
    });

    await scene.project(project);
    const { revision: second } = await scene.write("setProjectOverride", { project, model: "haiku" });
    expect(await scene.config({ project, task: "t1", asOf: first })).toEqual({ model: "opus" });
    const absent = await scene.configError({ project, asOf: gone });
    expect(absent.code).toBe("NOT_FOUND");
    expect(await scene.configError({ project, asOf: before })).toEqual(absent);

    const guest = await scene.as({ role: "VIEWER", projects: [project] });
    expect(await guest.config({ project, task: "t1", asOf: second })).toEqual({ model: "haiku" });
    expect(await guest.configError({ project, list: "other", asOf: first })).toEqual(absent);
  });

  it("gives nothing at 0, and refuses a revision that was never issued", async () => {
    await scene.setGlobal({ model: "opus" });
    expect(await scene.config({ asOf: 0 })).toEqual({ model: null });
    expect(await scene.configError({ asOf: (await scene.revision()) + 1000 })).toMatchObject({
      code: "UNKNOWN_REVISION",
    });
  });

  it("opens no secret, and masks a value whose field has become secret since", async () => {
    const schema = (more) => objectOf({ token: { type: "string", ...more } });
    const { key: blueprint } = await scene.register({ settingsSchema: schema() });
    const { revision: plain } = await scene.write("saveProfile", {
      blueprint,
      values: { set: { token: "PLAIN" } },
    });
    await scene.register({ key: blueprint, settingsSchema: schema({ writeOnly: true }) });

    for (const asOf of [plain, await scene.revision()]) {
      const past = await scene.config(
        { blueprint, asOf },
        "values valuesWithSecrets origins { candidates { value } }",
      );
      expect(past).toMatchObject({
        values: { token: { $secret: expect.any(String) } },
        valuesWithSecrets: null,
      });
      expect(JSON.stringify(past)).not.toContain("PLAIN");
    }
  });

  it("hides from a token with hidePrompts what the present does", async () => {
    const { key: blueprint } = await scene.register({ prompt: "Hidden." });
    const guest = await scene.as({ role: "VIEWER", hidePrompts: true });
    const request = { blueprint, asOf: await scene.revision() };
    expect(await guest.config(request, "systemPrompt")).toEqual({ systemPrompt: null });
    expect(await scene.config(request, "systemPrompt")).toEqual({ systemPrompt: "Hidden." });
  });
});
