import type { IncomingMessage } from "node:http";
import type { FastifyInstance } from "fastify";
import { GraphQLError, type ExecutionArgs } from "graphql";
import { CloseCode } from "graphql-ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocket, WebSocketServer } from "ws";
import type { Viewer } from "../../core/access.ts";
import { ReinsError } from "../../core/errors.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { isDatabaseUnavailable } from "../../database/failures.ts";
import { schema } from "../../modules/index.ts";
import { formatResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { formatError } from "../format-error.ts";
import { InvalidOperation } from "../operations.ts";
import { ConfigPushes } from "./config-pushes.ts";
import { Connection, type Results } from "./connection.ts";
import { LogPushes } from "./log-pushes.ts";
import type { Subscriber } from "./subscriber.ts";

const MESSAGE_TOO_BIG = 1009;
const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;

/** ws refuses a message that is too long without saying what the limit is. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const limit = `LIMIT_EXCEEDED: a message is over the limit of ${formatBytes(LIMITS.requestBytes)}.`;
    super.close(code, code === MESSAGE_TOO_BIG ? limit : reason);
  }
}

type Accepted = ExecutionArgs & { contextValue: () => Results };

export function graphqlOverWebSocket(app: FastifyInstance, endpoint: Endpoint): void {
  const { services, authenticator, ready, corsOrigins, audience, log } = endpoint;
  const { feed } = services.store;
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/graphql",
    maxPayload: LIMITS.requestBytes,
    WebSocket: ExplainingSocket,
    verifyClient: ({ req }, answer) => answer(isAllowedOrigin(req, corsOrigins), 403),
  });
  app.server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (client) => {
      sockets.emit("connection", client, request);
      // ws closes a socket that breaks the protocol. graphql-ws would also print that as a bug of ours.
      client.removeAllListeners("error").on("error", () => undefined);
      audience.sockets++;
      client.once("close", () => audience.sockets--);
    });
  });

  const closeAll = (code: number, reason: string) => (): void =>
    sockets.clients.forEach((client) => client.close(code, reason));
  feed.onReset(closeAll(SERVICE_RESTART, "The database was restored."));
  // A server that is cut off can't learn that a token was revoked.
  feed.freshness.on("expired", closeAll(TRY_AGAIN_LATER, "The database can't be reached."));

  let configPushes = new ConfigPushes(endpoint);
  // A group lasts until its slowest socket has closed, and nobody may join one that followed the old log.
  feed.onReset(() => (configPushes = new ConfigPushes(endpoint)));
  const logPushes = new LogPushes(endpoint);
  function push(subscriber: Subscriber): Promise<void> {
    const pushes = subscriber.operation.rootField === "effectiveConfig" ? configPushes : logPushes;
    audience.subscriptions++;
    return pushes.serve(subscriber).finally(() => audience.subscriptions--);
  }
  const start = (args: ExecutionArgs): Results => (args as Accepted).contextValue();

  const server = useServer<Record<string, unknown>, { connection: Connection }>(
    {
      isProd: true,
      async onConnect({ connectionParams, extra }) {
        const { socket, request } = extra;
        const sent = connectionParams?.authorization ?? connectionParams?.Authorization;
        let viewer: Viewer;
        try {
          await feed.caughtUp();
          viewer = await authenticator.authenticate(sent ?? request.headers.authorization);
        } catch (error) {
          if (isDatabaseUnavailable(error)) socket.close(TRY_AGAIN_LATER, "The database can't be reached.");
          else if (!(error instanceof ReinsError)) throw error;
          // Closes with 4403, on which a client may come back with another token.
          return false;
        }
        if (socket.readyState !== socket.OPEN) return false;
        const end = (): void => socket.close(CloseCode.Forbidden, "The token has expired or was revoked.");
        socket.once("close", authenticator.watch(viewer, end));
        extra.connection = new Connection(services, push, viewer, socket, request.socket);
        await ready;
        return true;
      },

      // Left to graphql-ws, a syntax error would close the socket, and every other subscription on it.
      onSubscribe({ extra: { connection } }, id, payload): Accepted | GraphQLError[] {
        try {
          const { operation, start } = (connection as Connection).accept(id, payload);
          const { document, operationName } = operation;
          return { schema, document, operationName, contextValue: start };
        } catch (error) {
          return [
            error instanceof GraphQLError ? error : new GraphQLError("", { originalError: error as Error }),
          ];
        }
      },
      execute: start,
      subscribe: start,
      onNext: (_connection, _id, _payload, _args, result) => formatResult(result, log),
      onError: (_connection, _id, _payload, errors) =>
        errors
          .flatMap((error) =>
            error.originalError instanceof InvalidOperation ? error.originalError.errors : error,
          )
          .map((error) => formatError(error, log)),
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

/** Browsers apply no CORS to a WebSocket, so the same list is checked here. The console is always let in. */
function isAllowedOrigin({ headers: { origin, host } }: IncomingMessage, allowed: string[] | null): boolean {
  return !allowed || origin === undefined || allowed.includes(origin) || URL.parse(origin)?.host === host;
}
