import { describe, expect, it } from "vitest";
import { agentFile, endsWith, ownScene, Scene, times } from "./scene.ts";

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
    expect(await state()).toEqual(both);

    await old.reins.restart();
    expect(await state()).toEqual(both);

    await fresh.reins.kill();
    await expect
      .poll(state)
      .toEqual({ baker: { prompt: "Old." }, retired: { removed: false }, added: { removed: true } });

    await fresh.reins.restart();
    expect(await state()).toEqual(both);
    await fresh.reins.kill("SIGKILL");
    await expect.poll(state, { timeout: 30_000 }).toMatchObject({ baker: { prompt: "Old." } });
  });

  it("end a token's subscriptions and refuse its requests when the other revokes it, or it expires", async () => {
    const first = await ownScene();
    const second = await first.reins.replica();
    for (const expiresInSeconds of [null, 3]) {
      const { id, secret } = await first.token({ role: "VIEWER", expiresInSeconds });
      const holder = new Scene(second, secret);
      const config = holder.watchConfig({});
      await Promise.all([config.next(), holder.config({})]);

      if (expiresInSeconds === null) await first.write("revokeToken", { id });
      await expect(config.next()).rejects.toMatchObject({ code: 4403 });
      await expect(holder.config({})).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
    }
  });
});
