import type { IncomingMessage } from "node:http";
import type { FastifyInstance } from "fastify";
import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type ASTVisitor,
  type ExecutionArgs,
  type ValidationContext,
} from "graphql";
import { CloseCode, type SubscribePayload } from "graphql-ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import type { Viewer } from "../core/access.ts";
import { ReinsError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { schema } from "../graphql/schema.ts";
import { isDatabaseUnavailable } from "../store/failures.ts";
import type { Endpoint } from "./endpoint.ts";
import { formatError } from "./format-error.ts";

export function graphqlOverWebSocket(app: FastifyInstance, endpoint: Endpoint): void {
  const { services, authenticator, ready, corsOrigins, log } = endpoint;
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/graphql",
    maxPayload: LIMITS.requestBytes,
    verifyClient: ({ req }, answer) => answer(isAllowedOrigin(req, corsOrigins), 403),
  });
  app.server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });

  const server = useServer<Record<string, unknown>, { viewer: Viewer }>(
    {
      isProd: true,
      async onConnect({ connectionParams, extra }) {
        const sent = connectionParams?.authorization ?? connectionParams?.Authorization;
        try {
          extra.viewer = await authenticator.authenticate(sent ?? extra.request.headers.authorization);
        } catch (error) {
          // Closes with 4403, on which a client may come back with another token.
          if (error instanceof ReinsError) return false;
          if (!isDatabaseUnavailable(error)) throw error;
          extra.socket.close(1013, "The database can't be reached.");
          return false;
        }
        const { socket } = extra;
        if (socket.readyState !== socket.OPEN) return false;
        const end = (): void => socket.close(CloseCode.Forbidden, "The token has expired or was revoked.");
        socket.once("close", authenticator.watch(extra.viewer, end));
        await ready;
        return true;
      },

      onSubscribe: (_connection, _id, payload) => readOperation(payload),
      context: ({ extra }) => ({ ...services, viewer: extra.viewer }),
      onNext: (_connection, _id, _payload, _args, { data, errors }) => ({
        data,
        errors: errors?.map((error) => formatError(error, log)),
      }),
      onError: (_connection, _id, _payload, errors) => errors.map((error) => formatError(error, log)),
    },
    sockets,
  );

  app.addHook("preClose", async () => {
    // A client that has gone silent would otherwise hold up the shutdown for half a minute.
    const impatience = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), 1000);
    await server.dispose();
    clearTimeout(impatience);
  });
}

/** Left to graphql-ws, a syntax error would close the socket, and every other subscription on it. */
function readOperation({
  query,
  operationName,
  variables,
}: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
  try {
    const document = parse(query);
    const errors = validate(schema, document, [...specifiedRules, rootFieldIsUnconditional]);
    return errors.length > 0 ? errors : { schema, document, operationName, variableValues: variables };
  } catch (error) {
    return [error instanceof GraphQLError ? error : new GraphQLError("", { originalError: error as Error })];
  }
}

/** graphql-js throws when a subscription's only field is skipped, and that too would close the socket. */
function rootFieldIsUnconditional(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== schema.getSubscriptionType()) return;
      context.reportError(
        new GraphQLError("A subscription's root field can't be skipped or included.", { nodes: node }),
      );
    },
  };
}

/** Browsers apply no CORS to a WebSocket, so the same list is checked here. The console is always let in. */
function isAllowedOrigin({ headers: { origin, host } }: IncomingMessage, allowed: string[] | null): boolean {
  return !allowed || origin === undefined || allowed.includes(origin) || URL.parse(origin)?.host === host;
}
