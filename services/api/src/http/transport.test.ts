import { once } from "node:events";
import { createClient } from "graphql-ws";
import { describe, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { endsWith, sharedScene } from "../../test/scene.ts";

const HOST = "https://app.example.com";
const scene = sharedScene({ env: { REINS_CORS_ORIGINS: `${HOST}/, http://localhost:3000` } });
const VIEWER = "{ viewer { name role } }";
const ADMIN = { data: { viewer: { name: "admin", role: "ADMIN" } } };
const socketUrl = () => `${scene.reins.url.replace("http", "ws")}/graphql`;

async function post(body, headers = {}) {
  const response = await fetch(`${scene.reins.url}/graphql`, {
    method: "POST",
    headers: { authorization: `Bearer ${scene.reins.token}`, "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

function connect(connectionParams = { authorization: `Bearer ${scene.reins.token}` }) {
  const client = createClient({
    url: socketUrl(),
    webSocketImpl: WebSocket,
    connectionParams,
    retryAttempts: 0,
  });
  onTestFinished(() => client.terminate());
  return client;
}

describe("the admin token", () => {
  it.each(["", "Bearer", "Bearer wrong", "Basic YTpi"])(
    "is demanded on both transports, given %j",
    async (authorization) => {
      const revision = await scene.revision();
      const query = 'mutation { saveProject(input: { key: "intruder" }) { revision } }';
      const answer = await post({ query }, { authorization });
      expect(answer).toMatchObject({ status: 401, ...endsWith("UNAUTHENTICATED") });
      expect(answer.headers.get("www-authenticate")).toBe("Bearer");
      await expect(connect({ authorization }).iterate({ query }).next()).rejects.toMatchObject({
        code: 4403,
      });
      expect(await scene.revision()).toBe(revision);
    },
  );

  it("opens POST, GET and WebSocket", async () => {
    expect(await post({ query: VIEWER })).toMatchObject(ADMIN);
    const url = `${scene.reins.url}/graphql?query=${encodeURIComponent(VIEWER)}`;
    expect(
      await (await fetch(url, { headers: { authorization: `bearer ${scene.reins.token}` } })).json(),
    ).toEqual(ADMIN);
    expect((await fetch(url)).status).toBe(401);
    expect((await connect().iterate({ query: VIEWER }).next()).value).toEqual(ADMIN);
  });
});

describe("a request that can't be read", () => {
  it("is refused just over 4 MiB, naming the limit", async () => {
    const padded = (bytes) => JSON.stringify({ query: VIEWER }).padEnd(bytes);
    expect(await post(padded(4 * 1024 * 1024))).toMatchObject(ADMIN);
    expect(await post(padded(4 * 1024 * 1024 + 1))).toMatchObject({
      status: 413,
      errors: [{ message: expect.stringContaining("4 MiB"), extensions: { code: "LIMIT_EXCEEDED" } }],
    });
    // Long enough that the client is still sending when the refusal is ready.
    expect(await post(padded(12 * 1024 * 1024))).toMatchObject({ status: 413 });
    const oversized = connect().iterate({ query: VIEWER.padEnd(4 * 1024 * 1024) });
    await expect(oversized.next()).rejects.toMatchObject({ code: 1009 });
  });

  it.each([
    ["broken JSON", "{", {}, "JSON"],
    ["a form", "query=x", { "content-type": "application/x-www-form-urlencoded" }, "application/json"],
    ["no query", { variables: {} }, {}, "query"],
    ["a syntax error", { query: "{" }, {}, "Syntax Error"],
    ["an unknown field", { query: "{ veiwer }" }, {}, 'Did you mean "viewer"'],
    ["a bad revision", { query: "{ effectiveConfig(atLeast: 1.5) { hash } }" }, {}, "whole number"],
    [
      "a bad variable",
      { query: "query ($v: JSONObject) { effectiveConfig(variables: $v) { hash } }", variables: { v: [] } },
      {},
      "JSON object",
    ],
    [
      "an endless number",
      { query: "{ effectiveConfig(variables: { a: 1e999 }) { hash } }" },
      {},
      "too large",
    ],
    ["a subscription over HTTP", { query: "subscription { changes { revision } }" }, {}, "WebSocket"],
  ])("says so for %s", async (_name, body, headers, words) => {
    const { status, errors } = await post(body, { accept: "application/graphql-response+json", ...headers });
    expect(errors).toMatchObject([
      { message: expect.stringContaining(words), extensions: { code: "BAD_USER_INPUT" } },
    ]);
    expect(status).toBeGreaterThanOrEqual(400);
    expect(status).toBeLessThan(500);
  });

  it("is refused when it nests without end", async () => {
    const query = `${"{ a ".repeat(50_000)}${"}".repeat(50_000)}`;
    expect(await post({ query })).toMatchObject(endsWith("LIMIT_EXCEEDED"));
    await expect(connect().iterate({ query }).next()).rejects.toMatchObject(
      endsWith("LIMIT_EXCEEDED").errors,
    );
  });

  it("leaves the other subscriptions on its socket running", async () => {
    const project = await scene.project();
    const client = connect();
    const configs = client.iterate({
      query: `subscription { effectiveConfig(project: "${project}") { model } }`,
    });
    await configs.next();
    await expect(client.iterate({ query: "subscription {" }).next()).rejects.toMatchObject(
      endsWith("BAD_USER_INPUT").errors,
    );
    const skipped = client.iterate({ query: "subscription { changes @skip(if: true) { revision } }" });
    await expect(skipped.next()).rejects.toMatchObject(endsWith("BAD_USER_INPUT").errors);
    await scene.write("setProjectOverride", { project, model: "opus" });
    expect((await configs.next()).value).toEqual({ data: { effectiveConfig: { model: "opus" } } });
  });
});

describe("browsers", () => {
  it("may call the API from the listed origins and the console only", async () => {
    const allowed = async (origin, headers) =>
      (await post({ query: VIEWER }, { origin, ...headers })).headers.get("access-control-allow-origin");
    expect(await allowed(HOST)).toBe(HOST);
    expect(await allowed(HOST, { authorization: "" })).toBe(HOST);
    expect(await allowed("https://other.example.com")).toBeNull();

    const preflight = await fetch(`${scene.reins.url}/graphql`, {
      method: "OPTIONS",
      headers: {
        origin: HOST,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization",
      },
    });
    expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([
      204,
      "authorization",
    ]);

    const open = async (origin) => {
      const socket = new WebSocket(socketUrl(), "graphql-transport-ws", { origin });
      await once(socket, "open");
      socket.close();
    };
    await open(HOST);
    await open(scene.reins.url);
    await expect(open("https://other.example.com")).rejects.toThrow("403");
  });

  it("may load the elements from anywhere, and the probes need no token", async () => {
    const script = await fetch(`${scene.reins.url}/elements/reins.js`, {
      headers: { origin: "https://other.example.com" },
    });
    expect(Object.fromEntries(script.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "cache-control": "no-cache",
      "content-type": expect.stringContaining("javascript"),
    });
    for (const path of ["/", "/healthz", "/readyz"])
      expect((await fetch(scene.reins.url + path)).status, path).toBe(200);
  });
});
