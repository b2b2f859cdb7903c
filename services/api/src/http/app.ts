import type { RequestListener } from "node:http";
import fastify, { type FastifyInstance } from "fastify";
import { ConfigAnswers } from "./config-answers.ts";
import { documentJsonSchema } from "../features/history/document/format.ts";
import type { Endpoint } from "./endpoint.ts";
import { graphqlOverHttp } from "./graphql-over-http.ts";
import { withShortcut } from "./shortcut.ts";
import { staticFiles } from "./static-files.ts";
import { graphqlOverWebSocket } from "./websocket/graphql-over-websocket.ts";

export async function createApp(endpoint: Endpoint): Promise<FastifyInstance> {
  const app = fastify();

  let isReady = false;
  void endpoint.ready.then(() => (isReady = true));
  app.get("/healthz", () => "ok\n");
  app.get("/readyz", (_request, reply) =>
    reply.code(isReady ? 200 : 503).send(isReady ? "ok\n" : "starting\n"),
  );

  const configSchema = documentJsonSchema();
  app.get("/config.schema.json", () => configSchema);

  const configAnswers = new ConfigAnswers(endpoint.services, endpoint.log);
  const [route] = app.server.listeners("request") as [RequestListener];
  app.server.off("request", route).on("request", withShortcut(endpoint, configAnswers, route));

  await app.register(graphqlOverHttp, {
    endpoint,
    configAnswers,
  });
  graphqlOverWebSocket(app, endpoint);
  await app.register(staticFiles);
  return app;
}
