import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { fastifyApolloHandler } from "@as-integrations/fastify";
import cors from "@fastify/cors";
import type { FastifyError, FastifyInstance } from "fastify";
import { GraphQLError, OperationTypeNode, type GraphQLFormattedError } from "graphql";
import type { Viewer } from "../core/access.ts";
import { ReinsError } from "../core/errors.ts";
import { formatBytes, LIMITS } from "../core/limits.ts";
import type { Context } from "../features/context.ts";
import { schema } from "../graphql/schema.ts";
import type { Endpoint } from "./endpoint.ts";
import { formatError } from "./format-error.ts";

const PREFLIGHT_CACHE_SECONDS = 7200;

/** Apollo would run a subscription's resolver once, with no event, and report that as a bug. */
const refuseSubscriptions: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ operation }) {
        if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return Promise.resolve();
        const message =
          "Subscribe over a WebSocket at this same URL, with the graphql-transport-ws protocol.";
        return Promise.reject(new GraphQLError(message, { extensions: { http: { status: 400 } } }));
      },
    }),
};

export async function graphqlOverHttp(
  app: FastifyInstance,
  { endpoint }: { endpoint: Endpoint },
): Promise<void> {
  const { services, authenticator, ready, corsOrigins, log } = endpoint;
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    // A page can't make a browser send the token, as it could a cookie.
    csrfPrevention: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    formatError: (_formatted, error) => formatError(error, log),
    plugins: [
      refuseSubscriptions,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook("onClose", () => apollo.stop());

  await app.register(cors, {
    origin: corsOrigins ?? "*",
    methods: ["GET", "POST"],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  app.removeContentTypeParser("text/plain");
  app.decorateRequest("viewer", null);

  app.setErrorHandler((error: FastifyError, _request, reply) => {
    const formatted: GraphQLFormattedError = formatError(asRefusal(error), log);
    if (formatted.extensions?.code === "UNAUTHENTICATED")
      reply.code(401).header("www-authenticate", "Bearer");
    else reply.code(error.statusCode ?? (formatted.extensions?.code === "UNAVAILABLE" ? 503 : 500));
    return { errors: [formatted] };
  });

  app.route({
    method: ["GET", "POST"],
    url: "/graphql",
    bodyLimit: LIMITS.requestBytes,
    // Before the body is read, so that a stranger can't make the server parse anything.
    async onRequest(request, reply) {
      reply.header("cache-control", "no-store");
      request.setDecorator("viewer", await authenticator.authenticate(request.headers.authorization));
      await ready;
    },
    handler: fastifyApolloHandler(apollo, {
      context: (request) => Promise.resolve({ ...services, viewer: request.getDecorator<Viewer>("viewer") }),
    }),
  });
}

/** Words Fastify's own refusals of a request as the API's errors. */
function asRefusal(error: FastifyError): Error {
  if (error.statusCode === 413) {
    return new ReinsError(
      "LIMIT_EXCEEDED",
      `The request body is over the limit of ${formatBytes(LIMITS.requestBytes)}.`,
    );
  }
  if (error.statusCode === 415) {
    return new ReinsError(
      "BAD_USER_INPUT",
      'Send the request as JSON, with "Content-Type: application/json".',
    );
  }
  return error.statusCode === 400 ? new ReinsError("BAD_USER_INPUT", `${error.message}.`) : error;
}
