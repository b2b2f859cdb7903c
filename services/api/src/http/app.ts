import fastify, { type FastifyInstance } from "fastify";
import type { Endpoint } from "./endpoint.ts";
import { graphqlOverHttp } from "./graphql-over-http.ts";
import { graphqlOverWebSocket } from "./graphql-over-websocket.ts";
import { staticFiles } from "./static-files.ts";

export async function createApp(endpoint: Endpoint): Promise<FastifyInstance> {
  // A setting may be named `__proto__`. JSON.parse makes that a plain property, and so does all code behind it.
  const app = fastify({ onProtoPoisoning: "ignore", onConstructorPoisoning: "ignore" });

  let isReady = false;
  void endpoint.ready.then(() => (isReady = true));
  app.get("/healthz", () => "ok\n");
  app.get("/readyz", (_request, reply) =>
    reply.code(isReady ? 200 : 503).send(isReady ? "ok\n" : "starting\n"),
  );

  await app.register(graphqlOverHttp, { endpoint });
  graphqlOverWebSocket(app, endpoint);
  await app.register(staticFiles);
  return app;
}
