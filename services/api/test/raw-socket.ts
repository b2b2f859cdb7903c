import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** A socket that has shaken hands, for tests that misbehave or count messages. `messages` gathers what comes. */
export async function openSocket(reins, token = reins.token) {
  const socket = new WebSocket(`${reins.url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: { authorization: `Bearer ${token}` } }));
  await once(socket, "message");

  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  const send = (id, query, variables) =>
    socket.send(JSON.stringify({ id: String(id), type: "subscribe", payload: { query, variables } }));
  return { socket, messages, send };
}
