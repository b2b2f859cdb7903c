import { createServer, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { announce, type InMemory } from "./shared.ts";

/** Takes the benchmark's one mutation, and applies it in memory: no baseline pays for a commit. */
export function startChangingServer(memory: InMemory, onChange: () => void): Server {
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      memory.setGlobalModel((body as { variables: { model: string } }).variables.model);
      onChange();
      response.end("{}");
    });
  });
  return server.listen(0, "127.0.0.1", () => announce(server));
}
