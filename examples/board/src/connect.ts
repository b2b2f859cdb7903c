import { CloseCode, createClient, type Client } from "graphql-ws/client";

export function connect(endpoint: string, token: string): Client {
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: endpoint.replace(/^http/, "ws"),
    connectionParams: { authorization: `Bearer ${token}` },
    // By default it tries five times, waits ever longer, and gives up on a refused connection.
    retryAttempts: Infinity,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random())),
    shouldRetry: (failure) => (failure as { code?: unknown }).code !== CloseCode.Forbidden,
    // A socket that has gone silent is replaced.
    keepAlive: 10_000,
    on: {
      ping: () => void (deadline = setTimeout(() => client.terminate(), 10_000)),
      pong: () => clearTimeout(deadline),
      closed: () => clearTimeout(deadline),
    },
  });
  return client;
}
