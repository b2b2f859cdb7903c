import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { agentFile, endsWith, ownScene, Scene, times } from "./scene.ts";

/** A way to the database that a test can cut and mend. */
async function cuttableRoute(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  const proxy = createServer((client) => {
    const database = connect(target);
    for (const socket of [client, database]) sockets.add(socket.on("error", () => socket.destroy()));
    client.pipe(database).pipe(client);
  });
  const open = (port) => once(proxy.listen(port, "127.0.0.1"), "listening");
  const cut = () => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  };
  await open(0);
  const { port } = proxy.address();
  onTestFinished(cut);
  url.host = `127.0.0.1:${port}`;
  return { url: url.href, cut, mend: () => open(port) };
}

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

  it("say UNAVAILABLE while cut off from it, and then catch up without a restart", async () => {
    const first = await ownScene();
    const route = await cuttableRoute(first.reins.databaseUrl);
    const second = new Scene(await first.reins.replica({ REINS_DATABASE_URL: route.url }));
    const project = await first.project();
    const config = second.watchConfig({ project });
    await config.next();

    route.cut();
    expect(await second.configError({ project })).toMatchObject({ code: "UNAVAILABLE" });
    await expect(second.attempt("saveProject", { key: "lost" })).rejects.toMatchObject(
      endsWith("UNAVAILABLE"),
    );
    await first.write("setProjectOverride", { project, model: "opus" });

    await route.mend();
    expect(await config.next()).toEqual({ model: "opus" });
    await second.write("saveProject", { key: "lost", expectedRevision: 0 });
  });

  it("store a file that was edited during an outage, once it is over", async () => {
    const first = await ownScene();
    const route = await cuttableRoute(first.reins.databaseUrl);
    await first.reins.restart({ REINS_DATABASE_URL: route.url });
    route.cut();
    await first.reins.writeAgent("late.md", agentFile("late", "You are late."));
    await expect.poll(() => first.reins.output()).toContain("The catalog will be reloaded");
    await route.mend();
    await expect
      .poll(() => first.query('{ blueprint(key: "late") { online } }'))
      .toEqual({ blueprint: { online: true } });
  });
});
