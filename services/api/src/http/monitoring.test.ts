import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { metricsOf, ownScene, sharedScene } from "../../test/scene.ts";

describe("monitoring", () => {
  const scene = sharedScene({ ownProcess: true });

  it("/metrics counts hits, commits, subscribers and errors, and names nothing of anyone's", async () => {
    const project = await scene.project("MARKER");
    const { scene: holder } = await scene.token({ name: "MARKER", role: "VIEWER", projects: [project] });
    for (let count = 0; count < 3; count++) await holder.config({ project });
    const before = await metricsOf(scene);

    const { revision } = await scene.write("setProjectOverride", { project, model: "MARKER" });
    for (let count = 0; count < 3; count++) await holder.config({ project });
    await holder.watchConfig({ project }).next();
    await holder.configError({ project: "MARKER 2" });

    const after = await metricsOf(scene);
    const rises = Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
    expect(rises).toMatchObject({
      'reins_cache_hits_total{cache="answers"}': 2,
      'reins_cache_misses_total{cache="answers"}': 2,
      'reins_cache_hits_total{cache="layers"}': 1,
      'reins_cache_misses_total{cache="layers"}': 2,
      'reins_errors_total{code="NOT_FOUND"}': 1,
      reins_commits_total: 1,
      reins_sockets: 1,
      reins_subscriptions: 1,
    });
    expect(after).toMatchObject({ reins_revision: revision, reins_log_lag_commits: 0, reins_database_up: 1 });

    const response = await fetch(`${scene.reins.url}/metrics`);
    expect(response.headers.get("content-type")).toContain("text/plain; version=0.0.4");
    const text = await response.text();
    expect(text).toContain("process_resident_memory_bytes");
    expect(text).not.toContain("MARKER");
  });

  it("the log has the totals when the server stops", async () => {
    await scene.configError({ project: "nowhere" });
    const revision = await scene.revision();
    await scene.reins.kill();
    const lines = scene.reins.output().split("\n");
    const status = JSON.parse(lines.findLast((line) => line.includes('"msg":"Status"')));
    expect(status).toMatchObject({
      revision,
      lagCommits: 0,
      caches: { answers: { hits: expect.any(Number) } },
    });
    expect(status.errors.NOT_FOUND).toBeGreaterThan(0);
  });
});

describe("on SIGTERM", () => {
  /** A request that the server has begun, and whose body is still to come. */
  async function beginRequest({ reins }) {
    const begun = request(`${reins.url}/graphql`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${reins.token}`,
        "content-type": "application/json",
        expect: "100-continue",
      },
    });
    begun.flushHeaders();
    await once(begun, "continue");
    return begun;
  }

  it("/readyz fails first, then sockets get 1001, requests finish, and one that doesn't is dropped", async () => {
    const scene = await ownScene({ ownProcess: true, env: { REINS_SHUTDOWN_DELAY_SECONDS: "3" } });
    const config = scene.watchConfig({});
    await config.next();
    const [slow, endless] = await Promise.all([beginRequest(scene), beginRequest(scene)]);
    const dropped = once(endless, "error");

    const exit = scene.reins.kill("SIGTERM");
    await expect.poll(async () => (await fetch(`${scene.reins.url}/readyz`)).status).toBe(503);
    await scene.write("setGlobalOverride", { model: "opus" });
    expect(await config.next()).toEqual({ model: "opus" });
    await expect(config.next()).rejects.toMatchObject({ code: 1001 });

    slow.end(
      JSON.stringify({ query: 'mutation { saveProject(input: { key: "late" }) { project { key } } }' }),
    );
    const [response] = await once(slow, "response");
    expect(await json(response)).toEqual({ data: { saveProject: { project: { key: "late" } } } });
    await dropped;
    expect(await exit).toBe(0);
  });
});
