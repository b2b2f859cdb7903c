import { CloseCode, createClient, MessageType, stringifyMessage, type Client } from "graphql-ws/client";
import WebSocket from "ws";
import type { ReinsError } from "../errors.ts";
import type { Endpoint } from "./endpoint.ts";
import { timedOut, tokenRejected, unreachable } from "./failures.ts";

export interface Socket {
  subscribe: Client["subscribe"];
  close(): void;
}

interface SocketEvents {
  ready(): void;
  /** Called once at most, and not after `close()`. */
  lost(error: ReinsError): void;
}

/**
 * One connection, which is never reopened. The retries of graphql-ws stop for good at some close codes,
 * and can't be hurried for a caller who is waiting. Only a read that waits keeps the process alive, and not this.
 */
export function openSocket(endpoint: Endpoint, events: SocketEvents): Socket {
  let webSocket: WebSocket | undefined;
  let deadline: NodeJS.Timeout | undefined;
  let nextPing: NodeJS.Timeout | undefined;
  let closed = false;

  function expectAnswer(): void {
    deadline = setTimeout(() => lose(timedOut(endpoint)), endpoint.timeoutMs).unref();
  }

  /** In place of the `keepAlive` of graphql-ws, whose timer would keep the process alive. */
  function pingLater(): void {
    clearTimeout(deadline);
    clearTimeout(nextPing);
    nextPing = setTimeout(() => {
      webSocket?.send(stringifyMessage({ type: MessageType.Ping }));
      expectAnswer();
    }, endpoint.timeoutMs).unref();
  }

  function close(): void {
    closed = true;
    clearTimeout(deadline);
    clearTimeout(nextPing);
    // It rejects when the socket never opened, which leaves nothing to close.
    Promise.resolve(client.dispose()).catch(() => {});
    // A closing handshake with a silent server would keep the process alive for half a minute.
    webSocket?.terminate();
  }

  function lose(error: ReinsError): void {
    if (closed) return;
    close();
    events.lost(error);
  }

  expectAnswer();
  const client = createClient({
    url: endpoint.url.replace(/^http/, "ws"),
    connectionParams: endpoint.credentials,
    webSocketImpl: class extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol, {
          finishRequest: (request) => void request.on("socket", (it) => it.unref()).end(),
        });
        // oxlint-disable-next-line typescript/no-this-alias -- graphql-ws hides a socket until it opens.
        webSocket = this;
      }
    },
    lazy: false,
    retryAttempts: 0,
    // The listeners below hear of the same failures.
    onNonLazyError: () => {},
    on: {
      connected() {
        if (closed) return;
        pingLater();
        events.ready();
      },
      pong(received) {
        if (received && !closed) pingLater();
      },
      error: (event) => lose(unreachable(endpoint, (event as Partial<WebSocket.ErrorEvent>).error ?? event)),
      closed(event) {
        const { code } = event as { code: CloseCode };
        if (code === CloseCode.Forbidden) lose(tokenRejected(endpoint));
        else lose(unreachable(endpoint, `the connection closed with code ${code}`));
      },
    },
  });

  return { subscribe: (payload, sink) => client.subscribe(payload, sink), close };
}
