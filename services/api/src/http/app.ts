import type { RequestListener } from "node:http";
import fastify, { type FastifyInstance } from "fastify";
import { documentJsonSchema } from "../modules/documents/format.ts";
import type { SignInOptions } from "../modules/sign-in/options.ts";
import type { ConfigAnswers } from "./config-answers.ts";
import type { Endpoint } from "./endpoint.ts";
import { graphqlOverHttp } from "./graphql-over-http.ts";
import { withShortcut } from "./shortcut.ts";
import { signInRoutes } from "./sign-in-routes.ts";
import { staticFiles } from "./static-files.ts";
import { graphqlOverWebSocket } from "./websocket/graphql-over-websocket.ts";

/** A request that is never sent to its end would stay on its token's budget. */
const UPLOAD_MS = 120_000;
const REQUEST_GRACE_MS = 5000;
const IDLE_CHECK_MS = 50;

export async function createApp(
  endpoint: Endpoint,
  configAnswers: ConfigAnswers,
  signIn: SignInOptions | null,
): Promise<FastifyInstance> {
  // A request that arrives on an open connection during a shutdown gets its answer, and "Connection: close".
  const app = fastify({ return503OnClosing: false, requestTimeout: UPLOAD_MS });
  const configSchema = documentJsonSchema(endpoint.services.store.kinds);
  app.get("/config.schema.json", () => configSchema);

  const [route] = app.server.listeners("request") as [RequestListener];
  app.server.off("request", route).on("request", withShortcut(endpoint, configAnswers, route));

  await app.register(graphqlOverHttp, { endpoint, configAnswers });
  graphqlOverWebSocket(app, endpoint);
  await app.register(signInRoutes, { endpoint, options: signIn });
  await app.register(staticFiles);
  return app;
}

/** Stops listening, closes the sockets, and gives requests under way a few seconds to finish. */
export async function closeApp(app: FastifyInstance): Promise<void> {
  // Node.js closes idle connections only once, and one that becomes idle later would be kept alive.
  const sweeping = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
  const impatience = setTimeout(() => app.server.closeAllConnections(), REQUEST_GRACE_MS);
  await app.close();
  clearInterval(sweeping);
  clearTimeout(impatience);
}
