import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { CloseCode, handleProtocols } from "graphql-ws";
import { WebSocket, WebSocketServer } from "ws";
import type { Viewer } from "../../core/access.ts";
import { Holding } from "../../core/budget/holding.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { askerFor } from "../asker.ts";
import type { Endpoint } from "../endpoint.ts";
import { BoardPushes } from "./board-pushes.ts";
import { GOING_AWAY, MESSAGE_TOO_BIG, SERVICE_RESTART, TRY_AGAIN_LATER } from "./close-codes.ts";
import { ConfigPushes } from "./config-pushes.ts";
import { Connection, type Subscribe } from "./connection.ts";
import { Greeter } from "./greeting.ts";
import { LogPushes } from "./log-pushes.ts";
import { SOCKET_BYTES } from "./messages.ts";

const KEEP_ALIVE_MS = 12_000;
/** A message comes in at most so many pieces. Each takes more memory than the budget counts for its bytes. */
const MOST_PIECES = 8192;

/** ws refuses a message that is too long without saying what the limit is. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const limit = `LIMIT_EXCEEDED: a message is over the limit of ${formatBytes(LIMITS.requestBytes)}.`;
    super.close(code, code === MESSAGE_TOO_BIG ? (reason ?? limit) : reason);
  }
}

export function graphqlOverWebSocket(app: FastifyInstance, endpoint: Endpoint): void {
  const { services, authenticator, corsOrigins, audience } = endpoint;
  const { feed } = services.store;
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/graphql",
    maxPayload: LIMITS.requestBytes,
    maxBufferedChunks: MOST_PIECES,
    maxFragments: MOST_PIECES,
    WebSocket: ExplainingSocket,
    handleProtocols,
    verifyClient: ({ req }, answer) => answer(isAllowedOrigin(req, corsOrigins), 403),
  });
  const greeter = new Greeter(endpoint);
  const logPushes = new LogPushes(endpoint);
  const pushesOf = new Map<string | undefined, { subscribe: Subscribe }>([
    ["effectiveConfig", new ConfigPushes(endpoint)],
    ["effectiveConfigs", new BoardPushes(endpoint)],
  ]);
  const subscribe: Subscribe = (peer, id, operation) =>
    (pushesOf.get(operation.rootField) ?? logPushes).subscribe(peer, id, operation);

  function admit(socket: WebSocket, stream: Socket, viewer: Viewer): void {
    const asker = askerFor(endpoint, viewer);
    const holding = new Holding(asker.account, true);
    if (!holding.tryAdd(SOCKET_BYTES)) {
      socket.close(TRY_AGAIN_LATER, "LIMIT_EXCEEDED: this token has no room for another socket.");
      // Nothing counts this socket, so it can't wait for the peer's answer.
      return stream.destroySoon();
    }
    const end = (): void => socket.close(CloseCode.Forbidden, "The token has expired or was revoked.");
    socket.once("close", authenticator.watch(viewer, end)).once("close", () => holding.release());
    new Connection(endpoint, subscribe, asker, socket, stream);
    keepAlive(socket, stream);
  }

  app.server.on("upgrade", (request, stream: Socket, head) => {
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws closes a socket that breaks the protocol.
      socket.on("error", () => undefined);
      audience.sockets++;
      socket.once("close", () => audience.sockets--);
      greeter.greet(socket, request, (viewer) => admit(socket, stream, viewer));
    });
  });

  const closeAll = (code: number, reason: string) => (): void =>
    sockets.clients.forEach((client) => client.close(code, reason));
  feed.onReset(closeAll(SERVICE_RESTART, "The database was restored."));
  // A server that is cut off can't learn that a token was revoked.
  feed.freshness.on("expired", closeAll(TRY_AGAIN_LATER, "The database can't be reached."));
  feed.freshness.on("ended", closeAll(SERVICE_RESTART, "Another release has taken over the database."));

  app.addHook("preClose", async () => {
    // A client that has gone silent would otherwise hold up the shutdown for half a minute.
    const impatience = setTimeout(() => sockets.clients.forEach((client) => client.terminate()), 1000);
    closeAll(GOING_AWAY, "Going away")();
    const closed = once(sockets, "close");
    sockets.close();
    await closed;
    clearTimeout(impatience);
  });
}

/** Drops a peer that has said nothing since the last ping, unless it is this server that isn't listening. */
function keepAlive(socket: WebSocket, stream: Socket): void {
  let bytesRead = 0;
  const timer = setInterval(() => {
    if (stream.bytesRead === bytesRead && !socket.isPaused) return socket.terminate();
    ({ bytesRead } = stream);
    socket.ping();
  }, KEEP_ALIVE_MS);
  socket.once("close", () => clearInterval(timer));
}

/** Browsers apply no CORS to a WebSocket, so the same list is checked here. The console is always let in. */
function isAllowedOrigin({ headers: { origin, host } }: IncomingMessage, allowed: string[] | null): boolean {
  return !allowed || origin === undefined || allowed.includes(origin) || URL.parse(origin)?.host === host;
}
