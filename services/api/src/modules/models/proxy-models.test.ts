import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { DEPLOYMENTS, KEY, NAMES, startLiteLlm } from "../../../test/litellm.ts";
import { createModelSource } from "./models.ts";

// Without a server, so that the minute between two requests can be shortened.
describe("following a LiteLLM proxy", () => {
  function follow(url, { key = KEY, timeoutMs = 30_000 } = {}) {
    const logged = [];
    const log = pino({}, { write: (line) => logged.push(line) });
    const pace = { timeoutMs, refreshMs: 20, retryMs: 20 };
    const source = createModelSource({ names: ["fallback"], liteLlm: { url, key } }, log, pace);
    // Once the test is over, its proxy's port may be another's.
    onTestFinished(() => void Object.assign(pace, { refreshMs: 3_600_000, retryMs: 3_600_000 }));
    return { source, logged, names: async () => (await source.list()).map(({ name }) => name) };
  }

  it("asks /v1/models when the key may not ask /model/info", async () => {
    const { url } = await startLiteLlm({ refusesInfo: true });
    expect(await follow(`${url}/v1/`).names()).toEqual(NAMES);
  });

  it.each([
    ["an error", (_request, response) => response.writeHead(503).end()],
    ["a web page", (_request, response) => response.end("<html>Sign in</html>")],
    ["an empty list", (_request, response) => response.end('{"data":[]}')],
    ["a dropped connection", (request) => request.socket.destroy()],
  ])("keeps the last good list through %s, says so once, and catches up", async (_name, outage) => {
    const proxy = await startLiteLlm();
    const { source, logged, names } = follow(proxy.url);
    await names();

    Object.assign(proxy, { intercept: outage, requests: [] });
    await expect.poll(() => proxy.requests.length).toBeGreaterThan(6);
    expect([await names(), source.known()]).toEqual([NAMES, NAMES]);
    expect(logged).toEqual([expect.stringContaining("Offering its last list")]);

    Object.assign(proxy, { intercept: null, deployments: [{ name: "newer", info: {} }] });
    await expect.poll(names).toEqual(["newer"]);
  });

  it("offers what a wildcard stands for, and models of the Responses API as chat models", async () => {
    const deployments = [
      { name: "anthropic/*", info: {}, expandsTo: ["anthropic/claude-a"] },
      { name: "codex", info: { mode: "responses" } },
      { name: "embedder", info: { mode: "embedding" } },
    ];
    const { source } = follow((await startLiteLlm({ deployments })).url);
    expect((await source.list("chat")).map(({ name }) => name)).toEqual(["codex", "anthropic/claude-a"]);
  });

  it("offers REINS_MODELS until a first list has come", async () => {
    const proxy = await startLiteLlm({ deployments: [] });
    const { source, names } = follow(proxy.url);
    expect([await names(), source.known()]).toEqual([["fallback"], null]);
    proxy.deployments = DEPLOYMENTS;
    await expect.poll(() => source.known()).toEqual(NAMES);
  });

  it("answers at once, and asks no second time, while a request is open", async () => {
    const proxy = await startLiteLlm();
    const { names } = follow(proxy.url);
    await names();
    let open = 0;
    proxy.intercept = () => open++;
    await expect.poll(() => open).toBe(1);
    expect(await Promise.all([names(), names()])).toEqual([NAMES, NAMES]);
    expect(open).toBe(1);
  });

  it("gives up on a proxy that never answers", async () => {
    const { url } = await startLiteLlm({ intercept: () => {} });
    const { logged, names } = follow(url, { timeoutMs: 50 });
    expect(await names()).toEqual(["fallback"]);
    expect(logged).toEqual([expect.stringContaining("didn't answer in time")]);
  });

  it("follows no redirect", async () => {
    const elsewhere = await startLiteLlm();
    const { url } = await startLiteLlm({
      intercept: (request, response) =>
        response.writeHead(307, { location: elsewhere.url + request.url }).end(),
    });
    expect(await follow(url).names()).toEqual(["fallback"]);
    expect(elsewhere.requests).toEqual([]);
  });

  it("doesn't log a key that can't be put in a header", async () => {
    const { url } = await startLiteLlm();
    const { logged, names } = follow(url, { key: "sk-first\nsecond" });
    await names();
    expect(logged).toEqual([expect.not.stringContaining("sk-first")]);
  });
});
