import type { GraphQLFormattedError } from "graphql";
import { createClient } from "graphql-ws/client";
import WebSocket from "ws";
import { withDeadline } from "./deadline.ts";
import {
  authorization,
  dataOf,
  OperationError,
  type GraphQLResult,
  type Operation,
  type Untyped,
} from "./graphql-client.ts";

export interface Subscription<Data = Untyped> {
  /**
   * The next result's data. Rejects after 10 s, or when the subscription has ended: with `.errors` after
   * GraphQL errors, and with `.code` after the socket closed.
   */
  next(): Promise<Data>;
  close(): Promise<void>;
}

/** Subscribes on a socket of its own, which never reconnects. */
export function subscribe<Data>({ url, token, query, variables }: Operation): Subscription<Data> {
  const client = createClient({
    url: url.replace(/^http/, "ws"),
    webSocketImpl: WebSocket,
    connectionParams: authorization(token),
    retryAttempts: 0,
  });

  const results: GraphQLResult<Data>[] = [];
  let ending: Error | undefined;
  const waiting = new Set<() => void>();
  const wake = (): void => {
    for (const resolve of waiting) resolve();
    waiting.clear();
  };
  const end = (error: Error): void => {
    ending ??= error;
    wake();
  };

  client.subscribe(
    { query, variables },
    {
      next(result) {
        results.push(result as GraphQLResult<Data>);
        wake();
      },
      error: (cause) => end(toError(cause)),
      complete: () => end(new Error("The subscription has ended.")),
    },
  );

  return {
    async next() {
      for (;;) {
        const result = results.shift();
        if (result) return dataOf(result);
        if (ending) throw ending;
        const news = new Promise<void>((resolve) => waiting.add(resolve));
        await withDeadline(news, 10, () => `no result had come for ${query}`);
      }
    },
    async close() {
      end(new Error("The subscription was closed."));
      try {
        await client.dispose();
      } catch {
        // It rejects when the socket never opened, which leaves nothing to close.
      }
    },
  };
}

/** graphql-ws reports GraphQL errors, a socket's close or error event, or an Error. */
function toError(cause: unknown): Error {
  if (cause instanceof Error) return cause;
  if (Array.isArray(cause)) return new OperationError(cause as GraphQLFormattedError[]);
  const { code, reason, message } = cause as Partial<WebSocket.CloseEvent & WebSocket.ErrorEvent>;
  return Object.assign(new Error(message ?? `The socket closed with code ${code}: ${reason}`), { code });
}
