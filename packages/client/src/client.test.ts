import { once } from "node:events";
import { createServer } from "node:http";
import { makeCertificate, startReverseProxy } from "@reins/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { startNetwork } from "../test/network.ts";
import { connectTo, spawnWorker, startShared } from "../test/scene.ts";
import { createClient, ReinsError } from "./index.ts";

const reins = await startShared();

test.each(["", "/", "/graphql", "/graphql/"])("the URL may end in %j", async (ending) => {
  const { client } = connectTo(reins, { url: reins.url + ending });
  const answer = await client.request("query ($key: ID!) { blueprint(key: $key) { key } }", { key: "judge" });
  expect(answer).toEqual({ blueprint: { key: "judge" } });
});

test("the URL and the token come from the environment", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("REINS_URL", reins.url).stubEnv("REINS_TOKEN", `${reins.token}\n`);
  expect(await createClient().request("{ __typename }")).toEqual({ __typename: "Query" });
});

test("options that can't work are refused at once, without quoting the token", () => {
  expect(() => createClient({ url: "localhost:4000" })).toThrow(/"localhost:4000" isn't a URL/);
  expect(() => createClient({ cacheSize: 1001 })).toThrow(/1 to 1000/);
  expect(() => createClient({ token: "top\nsecret" })).toThrow(/^The Reins token holds a character/);
  for (const timeoutMs of [0, -1, NaN])
    expect(() => createClient({ timeoutMs })).toThrow(/timeoutMs must be/);
});

test("a wrong URL is quoted without its password", () => {
  expect(() => createClient({ url: "postgres://reins:hunter2@db/reins" })).toThrow(/^"…@db\/reins" isn't/);
});

test("a timeout longer than any timer doesn't end at once", async () => {
  const { client } = connectTo(reins, { timeoutMs: Infinity });
  expect(await client.request("{ __typename }")).toEqual({ __typename: "Query" });
  expect(await client.config()).toMatchObject({ stale: false });
});

test("a failed request throws the server's code and message", async () => {
  const failure = connectTo(reins).client.request(`{ effectiveConfig(project: "gone") { model } }`);
  await expect(failure).rejects.toBeInstanceOf(ReinsError);
  await expect(failure).rejects.toMatchObject({
    code: "NOT_FOUND",
    message: expect.stringContaining("gone"),
    problems: [],
  });
});

test("a port that fetch refuses is named with the remedy, and isn't waited out like an outage", async () => {
  const server = createServer((_, response) => response.end("{}")).listen(6679, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { client } = connectTo(reins, { url: "http://127.0.0.1:6679" });
  await expect(client.request("{ __typename }")).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringMatching(/refuse to connect to port 6679.*another REINS_PORT/),
  });
});

test("https to a server that speaks plain HTTP is named, for a request and for a socket", async () => {
  const { client, reported } = connectTo(reins, { url: reins.url.replace("http:", "https:") });
  const plain = {
    code: "UNAVAILABLE",
    message: expect.stringMatching(/reached: it speaks plain HTTP, so its URL starts with http:\/\/\.$/),
  };
  await expect(client.request("{ __typename }")).rejects.toMatchObject(plain);
  void client.changes({ after: 0 }).next();
  await expect.poll(() => reported).toMatchObject([plain]);
});

test("a certificate from an unknown authority is named, with the remedy", async () => {
  const proxy = await startReverseProxy({ certificate: makeCertificate(reins.agentsDir, "private") });
  onTestFinished(() => proxy.stop());
  await expect(connectTo(reins, { url: proxy.url }).client.request("{ __typename }")).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringMatching(/certificate isn't trusted \(self.signed.*NODE_EXTRA_CA_CERTS/),
  });
});

test("a URL that isn't the API is named", async () => {
  const { client } = connectTo(reins, { url: `${reins.url}/elsewhere` });
  await expect(client.request("{ __typename }")).rejects.toMatchObject({
    code: "BAD_RESPONSE",
    message: expect.stringContaining("/elsewhere/graphql"),
  });
});

test("an unreachable server is named, by every kind of call", async () => {
  const network = await startNetwork(reins.url);
  network.cut();
  const { client } = connectTo(reins, { url: network.url });
  const failure = { code: "UNAVAILABLE", message: expect.stringContaining(network.url) };
  await expect(client.request("{ __typename }")).rejects.toMatchObject(failure);
  await expect(client.config()).rejects.toMatchObject(failure);
  await expect(client.run({}, () => {})).rejects.toMatchObject(failure);
});

test("a rejected token is reported as that, over HTTP and the socket", async () => {
  const { client } = connectTo(reins, { token: "wrong" });
  const failure = { code: "UNAUTHENTICATED", message: expect.stringContaining("rejected the token") };
  await expect(client.request("{ __typename }")).rejects.toMatchObject(failure);
  await expect(client.config()).rejects.toMatchObject(failure);
});

test("closing ends the reads that are waiting, and refuses later calls", async () => {
  const { client } = connectTo(reins);
  const waiting = expect(client.config()).rejects.toMatchObject({ code: "CLOSED" });
  await client.close();
  await waiting;
  for (const call of [() => client.config(), () => client.run({}, () => {}), () => client.request("{ a }")]) {
    await expect(call()).rejects.toMatchObject({ code: "CLOSED" });
  }
});

test("a closed client lets its process exit, however long its timers were", async () => {
  const child = spawnWorker(
    reins,
    `const { defineAgent } = await import("@reins/agent-defs");
     const worker = await client.register(defineAgent({ key: "brief", name: "Brief" }), { ttlSeconds: 3000 });
     await worker.config();
     await worker.run({ leaseSeconds: 3000 }, () => {});
     await client.close();`,
    { timeoutMs: 3_000_000 },
  );
  expect(await once(child, "exit")).toEqual([0, null]);
});
