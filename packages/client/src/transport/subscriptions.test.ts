import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { connectTo } from "../../test/scene.ts";

/** A client of a stand-in server, which answers each subscription only as the test says. */
async function scene() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  const sockets = [];
  const waiting = [];
  server.on("connection", (socket) => {
    sockets.push(socket);
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("message", (text) => {
      const { type, id, payload } = JSON.parse(text);
      if (type === "connection_init") send({ type: "connection_ack" });
      if (type === "subscribe") waiting.push({ ...payload, send: (message) => send({ id, ...message }) });
    });
  });
  await once(server, "listening");

  async function nextSubscription() {
    await expect.poll(() => waiting).not.toHaveLength(0);
    return waiting.shift();
  }
  const url = `http://127.0.0.1:${server.address().port}`;
  const { client, reported } = connectTo({ url, token: "token" }, { timeoutMs: 60_000 });
  return { client, reported, sockets, nextSubscription };
}

const answer = (model) => ({ type: "next", payload: { data: { effectiveConfig: { model } } } });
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
