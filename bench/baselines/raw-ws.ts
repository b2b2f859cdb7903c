// No GraphQL at all: one answer of the same size is serialised once, and sent to everyone in corked writes.
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { startChangingServer } from "./changing-server.ts";
import { readIntoMemory } from "./shared.ts";

const memory = await readIntoMemory();
const audience = new Map<WebSocket, { stream: Duplex; subscriptions: number }>();

function message(): Buffer {
  const { hash, enabled, model, systemPrompt, tools, values, workingDir } = memory.config({
    project: "p0",
    task: "t1",
  });
  const effectiveConfig = { hash, enabled, model, systemPrompt, tools, values, workingDir };
  return Buffer.from(JSON.stringify({ id: "0", type: "next", payload: { data: { effectiveConfig } } }));
}

function broadcast(): void {
  const bytes = message();
  for (const [socket, { stream, subscriptions }] of audience) {
    stream.cork();
    for (let sent = 0; sent < subscriptions; sent++) socket.send(bytes, { binary: false });
    stream.uncork();
  }
}

new WebSocketServer({ server: startChangingServer(memory, broadcast) }).on(
  "connection",
  (socket, request) => {
    const listener = { stream: request.socket, subscriptions: 0 };
    audience.set(socket, listener);
    socket.on("close", () => audience.delete(socket));
    socket.once("message", () => {
      socket.send('{"type":"connection_ack"}');
      socket.on("message", () => {
        listener.subscriptions++;
        socket.send(message(), { binary: false });
      });
    });
  },
);
