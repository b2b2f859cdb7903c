import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { connectTo } from "../../test/scene.ts";

/** A client of a stand-in server, which answers each subscription only as the test says. Its revision is 9. */
async function scene() {
  const server = createServer((_request, response) => response.end('{ "data": { "revision": 9 } }'));
  onTestFinished(() => void server.close());
  const sockets = [];
  const waiting = [];
  new WebSocketServer({ server }).on("connection", (socket) => {
    sockets.push(socket);
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("message", (text) => {
      const { type, id, payload } = JSON.parse(text);
      if (type === "connection_init") send({ type: "connection_ack" });
      if (type === "subscribe") waiting.push({ ...payload, send: (message) => send({ id, ...message }) });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function nextSubscription() {
    await expect.poll(() => waiting).not.toHaveLength(0);
    return waiting.shift();
  }
  const url = `http://127.0.0.1:${server.address().port}`;
  const { client, reported } = connectTo({ url, token: "token" }, { timeoutMs: 60_000 });
  return { client, reported, sockets, nextSubscription };
}

const NO_TEXTS = { promptParts: [], messages: [] };
const answer = (model, revision = 1) => ({
  type: "next",
  payload: { data: { effectiveConfig: { model, revision, ...NO_TEXTS } } },
});
const errors = (code) => [{ message: "The database is away.", extensions: { code } }];

test.each([
  ["an UNAVAILABLE error", { type: "error", payload: errors("UNAVAILABLE") }],
  ["an UNAVAILABLE result", { type: "next", payload: { errors: errors("UNAVAILABLE") } }],
  ["an internal error", { type: "error", payload: errors("INTERNAL_SERVER_ERROR") }],
  ["an end with no reason", { type: "complete" }],
])("after %s a scope is stale, and subscribes again on the same socket", async (_name, failure) => {
  const { client, reported, sockets, nextSubscription } = await scene();
  const read = () => client.config({ project: "shop" });
  const cold = read();
  const first = await nextSubscription();
  first.send(answer("sonnet"));
  await cold;

  first.send(failure);
  (await nextSubscription()).send(failure);
  const third = await nextSubscription();
  expect(third.variables).toEqual({ project: "shop" });
  expect(await read()).toMatchObject({ model: "sonnet", stale: true });

  third.send(answer("opus"));
  await expect.poll(read).toMatchObject({ model: "opus", stale: false });
  expect(sockets).toHaveLength(1);
  expect(reported).toMatchObject([{ message: expect.stringContaining("stale") }]);
});

test("a first read that meets UNAVAILABLE throws it, and the next read asks afresh", async () => {
  const { client, reported, nextSubscription } = await scene();
  const failed = client.config().catch((error) => error);
  (await nextSubscription()).send({ type: "error", payload: errors("UNAVAILABLE") });
  expect(await failed).toMatchObject({ code: "UNAVAILABLE" });

  const again = client.config();
  (await nextSubscription()).send(answer("opus"));
  expect(await again).toMatchObject({ model: "opus", stale: false });
  expect(reported).toEqual([]);
});

test("after a write, a read asks again until a server that lags has caught up", async () => {
  const { client, nextSubscription } = await scene();
  await client.request("mutation { anything }");
  const read = client.config();
  for (const revision of [7, 7, 8]) (await nextSubscription()).send(answer("sonnet", revision));
  (await nextSubscription()).send(answer("opus", 9));
  expect(await read).toMatchObject({ model: "opus", stale: false });
});
