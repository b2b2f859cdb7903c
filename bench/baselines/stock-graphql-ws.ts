// graphql-ws as its guide sets it up: each subscription resolves and executes for itself, from memory.
import { EventEmitter, on } from "node:events";
import { buildSchema } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { startChangingServer } from "./changing-server.ts";
import { isAuthorized, readIntoMemory, typeDefs, type Request } from "./shared.ts";

const memory = await readIntoMemory();
const changes = new EventEmitter().setMaxListeners(0);

async function* effectiveConfig(request: Request): AsyncGenerator<object> {
  const events = on(changes, "change");
  do yield { effectiveConfig: memory.config(request) };
  while (!(await events.next()).done);
}

useServer(
  {
    schema: buildSchema(typeDefs),
    roots: { subscription: { effectiveConfig } },
    onConnect: ({ connectionParams }) => isAuthorized(connectionParams?.authorization),
  },
  new WebSocketServer({ server: startChangingServer(memory, () => changes.emit("change")) }),
);
