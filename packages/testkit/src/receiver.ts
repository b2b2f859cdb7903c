import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  json: unknown;
  /** Null while it is unanswered. */
  status: number | null;
}

export interface Receiver {
  /** With a path, as a webhook's URL has. */
  url: string;
  origin: string;
  requests: Received[];
  /** A status, no answer at all, or whatever a function does. 200 until it is set. */
  answer: number | "hang" | ((response: ServerResponse, request: Received) => void);
  /** Drops the connections that are waiting for an answer. */
  hangUp(): void;
  stop(): Promise<void>;
}

/** A webhook's receiver on loopback. A server reaches it with REINS_WEBHOOK_ALLOW=127.0.0.1. */
export async function startReceiver(): Promise<Receiver> {
  const server = createServer((request, response) => {
    const take = (body: string): void => {
      const { url: path = "", headers } = request;
      const received: Received = { path, headers, body, json: JSON.parse(body || "null"), status: null };
      receiver.requests.push(received);
      response.once("finish", () => (received.status = response.statusCode));
      if (typeof receiver.answer === "function") receiver.answer(response, received);
      else if (receiver.answer !== "hang") response.writeHead(receiver.answer).end();
    };
    text(request).then(take, () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const receiver: Receiver = {
    url: `${origin}/hooks/private-path`,
    origin,
    requests: [],
    answer: 200,
    hangUp: () => server.closeAllConnections(),
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return receiver;
}
