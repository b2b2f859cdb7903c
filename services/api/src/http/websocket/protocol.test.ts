import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { openSocket } from "../../../test/raw-socket.ts";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const WATCH = "subscription { effectiveConfig { model } }";
const subscribe = (id) => ({ id, type: "subscribe", payload: { query: WATCH } });

async function closeCodeAfter(socket, messages) {
  const closed = once(socket, "close");
  for (const message of messages)
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  return (await closed)[0];
}

describe("a socket is closed with the protocol's code", () => {
  const init = () => ({ type: "connection_init", payload: { authorization: `Bearer ${scene.reins.token}` } });

  it.each([
    ["a subscription before the token", 4401, () => [subscribe("1")]],
    ["no token in time", 4408, () => []],
    ["two greetings", 4429, () => [init(), init()]],
    ["text that isn't JSON", 4400, () => ["{"]],
    ["a greeting over 64 KiB", 1009, () => [JSON.stringify(init()).padEnd(65 * 1024)]],
    ["no subprotocol", 4406, () => [], []],
  ])("for %s", async (_name, code, messages, protocols = ["graphql-transport-ws"]) => {
    const socket = new WebSocket(`${scene.reins.url.replace("http", "ws")}/graphql`, protocols);
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    expect(await closeCodeAfter(socket, messages())).toBe(code);
  });

  it.each([
    ["another greeting", 4429, () => [init()]],
    ["an id that is in use", 4409, () => [subscribe("1"), subscribe("1")]],
    ["a message without an id", 4400, () => [subscribe()]],
    ["a message that only a server sends", 4400, () => [{ id: "1", type: "next", payload: {} }]],
  ])("once it is open, for %s", async (_name, code, messages) => {
    expect(await closeCodeAfter((await openSocket(scene.reins)).socket, messages())).toBe(code);
  });
});

it("a ping's payload comes back, and an id is free again once its operation has ended", async () => {
  const { socket, messages, send } = await openSocket(scene.reins);
  send(1, WATCH);
  await expect.poll(() => messages.length).toBe(1);
  socket.send('{"id":"1","type":"complete"}');
  socket.send('{"type":"ping","payload":{"at":1}}');
  send(1, "{ viewer { name } }");
  await expect
    .poll(() => messages.slice(1))
    .toEqual([
      { type: "pong", payload: { at: 1 } },
      { id: "1", type: "next", payload: { data: { viewer: { name: "admin" } } } },
      { id: "1", type: "complete" },
    ]);
});

describe("writes sent on one socket without waiting", () => {
  const SAVE = "saveTask(input: $input) { revision }";
  const inOrder = (project) =>
    Array.from({ length: 60 }, (_, index) => ({ project, key: "t1", title: `v${index}` }));
  // One that first has other work to do would be overtaken.
  const mutation = (index) =>
    `mutation ($input: SaveTaskInput!) { ${index % 2 ? "" : 'first: renewRun(input: { id: "none" }) { revision }'} ${SAVE} }`;
  const titleIn = async (project) =>
    (await scene.query(`{ project(key: "${project}") { task(key: "t1") { title } } }`)).project.task.title;

  it("commit in their order", async () => {
    const project = await scene.project();
    const { messages, send } = await openSocket(scene.reins);
    inOrder(project).forEach((input, index) => send(index, mutation(index), { input }));
    await expect.poll(() => messages.length).toBe(120);
    const stored = messages.flatMap(({ id, payload }) =>
      payload ? [[payload.data.saveTask.revision, Number(id)]] : [],
    );
    expect(stored.toSorted(([a], [b]) => a - b).map(([, id]) => id)).toEqual([...Array(60).keys()]);
  });

  it("are all stored, though the socket closes behind them", async () => {
    const project = await scene.project();
    const { socket, send } = await openSocket(scene.reins);
    inOrder(project).forEach((input, index) => send(index, mutation(index), { input }));
    socket.close();
    await expect.poll(() => titleIn(project)).toBe("v59");
  });
});

it("a message arrives whole at each length where its frame's header changes", async () => {
  const { socket, messages } = await openSocket(scene.reins);
  const lengths = [125, 126, 127, 65_535, 65_536];
  const empty = JSON.stringify({ type: "pong", payload: { text: "é" } }).length + 1;
  const texts = lengths.map((length) => `é${"x".repeat(length - empty)}`);
  for (const text of texts) socket.send(JSON.stringify({ type: "ping", payload: { text } }));
  const pongs = () => messages.filter(({ type }) => type === "pong");
  await expect.poll(() => pongs().map(({ payload }) => payload.text)).toEqual(texts);
  expect(pongs().map((pong) => Buffer.byteLength(JSON.stringify(pong)))).toEqual(lengths);
});
