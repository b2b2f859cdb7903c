import type { IncomingMessage } from "node:http";
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, MessageType } from "graphql-ws";
import type { WebSocket } from "ws";
import type { Viewer } from "../../core/access.ts";
import { Holding } from "../../core/budget/holding.ts";
import { ReinsError } from "../../core/errors.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { isDatabaseUnavailable, unwrapQueryError } from "../../database/failures.ts";
import type { Endpoint } from "../endpoint.ts";
import { MESSAGE_TOO_BIG, TRY_AGAIN_LATER } from "./close-codes.ts";
import { readMessage, SOCKET_BYTES } from "./messages.ts";

const INIT_MS = 3000;
/** For a close frame to reach a peer whom nobody is reading any more. */
const LINGER_MS = 1000;

/** Looks after sockets until their token is accepted. Together they have one share of the budget. */
export class Greeter {
  /** The oldest first, each with what it holds. */
  readonly #strangers = new Map<WebSocket, Holding>();

  constructor(private readonly endpoint: Endpoint) {}

  /** Calls `admit` once the socket has shown a valid token, and from then on leaves the socket to it. */
  greet(socket: WebSocket, request: IncomingMessage, admit: (viewer: Viewer) => void): void {
    const holding = new Holding(this.endpoint.services.store.budget.strangers);
    this.#hold(holding, SOCKET_BYTES);
    this.#strangers.set(socket, holding);
    const deadline = setTimeout(
      () => socket.close(CloseCode.ConnectionInitialisationTimeout, "Connection initialisation timeout"),
      INIT_MS,
    );

    const onData = ({ length }: Buffer): void => {
      if (!this.#strangers.has(socket)) return;
      this.#hold(holding, length);
      if (holding.bytes <= SOCKET_BYTES + LIMITS.greetingBytes) return;
      const limit = formatBytes(LIMITS.greetingBytes);
      socket.close(MESSAGE_TOO_BIG, `LIMIT_EXCEEDED: send at most ${limit} before the token is accepted.`);
      socket.pause();
      setTimeout(() => socket.terminate(), LINGER_MS).unref();
    };

    let hasGreeted = false;
    const onMessage = (data: Buffer): void => {
      const message = socket.readyState === socket.OPEN ? readMessage(socket, data.toString()) : null;
      if (message?.type === MessageType.Ping) {
        socket.send(JSON.stringify({ type: MessageType.Pong }));
      } else if (message?.type === MessageType.Subscribe) {
        socket.close(CloseCode.Unauthorized, "Unauthorized");
      } else if (message?.type === MessageType.ConnectionInit) {
        if (hasGreeted)
          return socket.close(CloseCode.TooManyInitialisationRequests, "Too many initialisation requests");
        hasGreeted = true;
        clearTimeout(deadline);
        const sent = message.payload?.authorization ?? message.payload?.Authorization;
        void this.#identify(socket, typeof sent === "string" ? sent : request.headers.authorization).then(
          finish,
        );
      }
    };

    const finish = (viewer: Viewer | null): void => {
      if (!viewer || socket.readyState !== socket.OPEN) return;
      leave();
      admit(viewer);
    };
    const leave = (): void => {
      clearTimeout(deadline);
      holding.release();
      this.#strangers.delete(socket);
      request.socket.off("data", onData);
      socket.off("message", onMessage).off("close", leave);
    };
    request.socket.prependListener("data", onData);
    socket.on("message", onMessage).on("close", leave);
    if (socket.protocol !== GRAPHQL_TRANSPORT_WS_PROTOCOL) {
      socket.close(CloseCode.SubprotocolNotAcceptable, "Subprotocol not acceptable");
    }
  }

  /** The oldest make room, so that strangers who linger can't keep out a caller who has a token. */
  #hold(holding: Holding, bytes: number): void {
    for (const [oldest, its] of this.#strangers) {
      if (holding.tryAdd(bytes)) return;
      if (its === holding) continue;
      its.release();
      this.#strangers.delete(oldest);
      oldest.terminate();
    }
    holding.set(holding.bytes + bytes);
  }

  /** Closes the socket, and gives null, unless the token is valid. */
  async #identify(socket: WebSocket, authorization: string | undefined): Promise<Viewer | null> {
    const { services, authenticator, ready, log } = this.endpoint;
    try {
      await services.store.feed.caughtUp();
      const viewer = await authenticator.authenticate(authorization);
      await ready;
      return viewer;
    } catch (error) {
      if (error instanceof ReinsError && error.code === "UNAUTHENTICATED") {
        // On this code a client may come back with another token.
        socket.close(CloseCode.Forbidden, "Forbidden");
      } else {
        if (!isDatabaseUnavailable(error) && !(error instanceof ReinsError))
          log.error({ err: unwrapQueryError(error) }, "Couldn't check a socket's token.");
        socket.close(TRY_AGAIN_LATER, "The database can't be reached.");
      }
      return null;
    }
  }
}
