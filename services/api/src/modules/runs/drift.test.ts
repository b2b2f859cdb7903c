import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

describe("a run's drift", () => {
  async function started(input) {
    const { run } = await scene.write("startRun", input, "run { id }");
    const query = "query ($id: ID!) { run(id: $id) { drift { path before after } } }";
    return async (caller = scene) => (await caller.query(query, run)).run.drift;
  }

  it("is what today's answer to the same request changes, with no secret in it", async () => {
    const project = await scene.project();
    const settingsSchema = objectOf({
      depth: { type: "number", default: 1 },
      key: { type: "string", writeOnly: true },
    });
    const { key: blueprint } = await scene.register({ prompt: "Greet {name}.", settingsSchema });
    const drift = await started({ project, task: "t1", blueprint, variables: { name: "Ada" } });
    expect(await drift()).toEqual([]);

    await scene.write("saveProfile", {
      project,
      blueprint,
      model: "opus",
      values: { set: { depth: 2, key: "hunter2" } },
    });
    await scene.register({ key: blueprint, prompt: "Thank {name}.", settingsSchema });
    expect(await drift()).toEqual([
      { path: "/basePrompt", before: "Greet Ada.", after: "Thank Ada." },
      { path: "/model", before: null, after: "opus" },
      { path: "/values/depth", before: 1, after: 2 },
      { path: "/values/key", before: null, after: { $secret: expect.any(String) } },
    ]);
    await scene.setGlobal({ instructions: "Be brief." });
    const hidden = await drift(await scene.as({ role: "VIEWER", hidePrompts: true }));
    expect(hidden.slice(0, 2)).toEqual(
      ["/basePrompt", "/instructions"].map((path) => ({ path, before: null, after: null })),
    );
  });

  it("follows a task to its new list, and says what is gone", async () => {
    const project = await scene.project();
    const [ofTask, ofList] = [
      await started({ project, task: "t1" }),
      await started({ project, list: "inbox" }),
    ];
    await scene.write("saveList", { project, key: "later", workingDir: "/srv" });
    await scene.write("saveTask", { project, key: "t1", list: "later" });
    await scene.write("deleteList", { project, key: "inbox", force: true });
    expect(await ofTask()).toEqual([{ path: "/workingDir", before: null, after: "/srv" }]);
    expect(await ofList()).toEqual([{ path: "/list", before: "inbox", after: null }]);

    await scene.write("deleteProject", { key: project, force: true });
    await scene.project(project);
    expect(await ofTask()).toEqual([{ path: "/project", before: project, after: null }]);
  });
});
