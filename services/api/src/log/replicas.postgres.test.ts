import { describe, expect, it } from "vitest";
import { agentFile, ownScene, Scene, times } from "../../test/scene.ts";

describe("two servers on one PostgreSQL", () => {
  it("push each other's writes, and let one of 20 guarded saves win between them", async () => {
    const first = await ownScene();
    const second = new Scene(await first.reins.replica());
    const project = await first.project();
    const config = second.watchConfig({ project });
    await config.next();

    const { revision } = await first.write("setProjectOverride", { project, model: "opus" });
    expect(await second.config({ project, atLeast: revision })).toEqual({ model: "opus" });
    expect(await config.next()).toEqual({ model: "opus" });

    const payloads = await times(20, (index) =>
      [first, second][index % 2].attempt("setProjectOverride", {
        project,
        instructions: `Try ${index}.`,
        expectedRevision: revision,
      }),
    );
    expect(payloads.filter((payload) => payload.errors.length === 0)).toHaveLength(1);
  });

  it("settle on the newest file that either has, also when the old one restarts, until the new one stops", async () => {
    const old = await ownScene({
      agents: { "baker.md": agentFile("baker", "Old."), "retired.md": agentFile("retired", "Old.") },
    });
    const fresh = await ownScene({
      env: { REINS_DATABASE_URL: old.reins.databaseUrl },
      agents: { "baker.md": agentFile("baker", "New."), "added.md": agentFile("added", "New.") },
    });
    const state = () =>
      old.query(
        '{ baker: blueprint(key: "baker") { prompt } retired: blueprint(key: "retired") { removed } added: blueprint(key: "added") { removed } }',
      );
    const both = { baker: { prompt: "New." }, retired: { removed: false }, added: { removed: false } };
    const baker = async (scene) =>
      scene.config({ blueprint: "baker", atLeast: await scene.revision() }, "basePrompt");
    const bakersCommits = () => fresh.query('{ history(blueprint: "baker") { nodes { revision } } }');
    const settled = await bakersCommits();
    expect(await state()).toEqual(both);

    await old.reins.restart();
    expect(await state()).toEqual(both);
    for (const scene of [old, fresh]) expect(await baker(scene)).toEqual({ basePrompt: "New." });
    expect(await bakersCommits()).toEqual(settled);

    await fresh.reins.kill();
    await expect
      .poll(state)
      .toEqual({ baker: { prompt: "Old." }, retired: { removed: false }, added: { removed: true } });
    expect(await baker(old)).toEqual({ basePrompt: "Old." });

    await fresh.reins.restart();
    expect(await state()).toEqual(both);
    await fresh.reins.kill("SIGKILL");
    await expect.poll(state, { timeout: 30_000 }).toMatchObject({ baker: { prompt: "Old." } });
  }, 180_000);
});
