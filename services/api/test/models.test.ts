import { once } from "node:events";
import { createServer } from "node:http";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { createModelSource } from "../src/features/models/models.ts";
import { ownScene } from "./scene.ts";

const KEY = "sk-litellm-test-key";

const DEPLOYMENTS = [
  { name: "smart", info: {} },
  { name: "smart", info: { mode: "chat", litellm_provider: "anthropic" } },
  { name: "smart", info: { mode: null } },
  { name: "openai/text-embedding-3-small", info: { mode: "embedding", litellm_provider: "openai" } },
  { name: "in-house", info: { mode: null } },
  { name: "openai/*", info: {} },
];
const NAMES = ["smart", "openai/text-embedding-3-small", "in-house"];

/** Answers as LiteLLM's proxy_server.py does. A test changes its fields, or takes over with `intercept`. */
async function startLiteLlm(settings = {}) {
  const proxy = { deployments: DEPLOYMENTS, refusesInfo: false, intercept: null, requests: [], ...settings };

  function answer({ url, headers }) {
    if (headers.authorization !== `Bearer ${KEY}`) {
      const message = `Authentication Error, Invalid proxy server token passed. Received API Key = ${headers.authorization}`;
      return [401, { error: { message, type: "auth_error", param: "None", code: "401" } }];
    }
    if (url === "/v1/models") {
      const ids = [...new Set(proxy.deployments.map(({ name }) => name))];
      const data = ids.map((id) => ({ id, object: "model", created: 1677610602, owned_by: "openai" }));
      return [200, { data, object: "list" }];
    }
    if (url !== "/model/info") return [404, { detail: "Not Found" }];
    if (proxy.refusesInfo) return [403, { detail: "Virtual key is not allowed to call this route." }];
    if (proxy.deployments.length === 0) return [500, { detail: { error: "LLM Model List not loaded in." } }];
    const data = proxy.deployments.map(({ name, info }, index) => ({
      model_name: name,
      litellm_params: { model: name },
      model_info: { id: `deployment-${index}`, db_model: false, ...info },
    }));
    return [200, { data }];
  }

  const server = createServer((request, response) => {
    proxy.requests.push(request.url);
    if (proxy.intercept) return proxy.intercept(request, response);
    const [status, body] = answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

describe("a server with a LiteLLM proxy", () => {
  const sceneWith = ({ url }, key = KEY) =>
    ownScene({ env: { REINS_LITELLM_URL: url, REINS_LITELLM_KEY: key, REINS_MODELS: "fallback" } });
  const warningsFor = async (scene, model) =>
    (await scene.write("setGlobalOverride", { model })).warnings.map(({ code }) => code);

  it("offers each of its models once, from memory, and only warns of any other", async () => {
    const proxy = await startLiteLlm();
    const scene = await sceneWith(proxy);
    expect((await scene.query("{ models { name label provider mode } }")).models).toEqual([
      { name: "smart", label: "smart", provider: "anthropic", mode: "chat" },
      { name: NAMES[1], label: "text-embedding-3-small", provider: "openai", mode: "embedding" },
      { name: "in-house", label: "in-house", provider: null, mode: null },
    ]);
    expect(
      await scene.query('{ chat: models(mode: "chat") { name } other: models(mode: "embedding") { name } }'),
    ).toEqual({ chat: [{ name: "smart" }, { name: "in-house" }], other: [{ name: NAMES[1] }] });

    expect(await warningsFor(scene, "smart")).toEqual([]);
    expect(await warningsFor(scene, "smrat")).toEqual(["UNKNOWN_MODEL"]);
    expect(await scene.config({})).toEqual({ model: "smrat" });
    expect(proxy.requests).toEqual(["/model/info"]);
  });

  it("offers REINS_MODELS, and calls no model unknown, while the proxy refuses its key", async () => {
    const scene = await sceneWith(await startLiteLlm(), "sk-wrong-key");
    expect(await scene.query("{ models { name } }")).toEqual({ models: [{ name: "fallback" }] });
    expect(await warningsFor(scene, "smart")).toEqual([]);
    await expect.poll(() => scene.reins.output()).toContain("status 401");
    expect(scene.reins.output()).not.toContain("sk-wrong-key");
  });
});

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
