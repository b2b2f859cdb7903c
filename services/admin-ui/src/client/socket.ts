import { createClient, type Client } from "graphql-ws/client";
import { ChangesDocument, type ChangesSubscription } from "./generated/changes.ts";
import type { Change } from "./resource.ts";

const PING_MS = 15_000;

/** Connects with its first subscription, closes after its last, and never reconnects. */
export function createSocket(endpoint: string, token: string, connected: () => void): Client {
  let pongDeadline: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url: endpoint.replace(/^http/, "ws"),
    connectionParams: { authorization: `Bearer ${token}` },
    retryAttempts: 0,
    connectionAckWaitTimeout: PING_MS,
    keepAlive: PING_MS,
    on: {
      connected,
      // A socket whose network vanished never closes by itself.
      ping(received) {
        if (!received) pongDeadline = setTimeout(() => socket.terminate(), PING_MS);
      },
      pong(received) {
        if (received) clearTimeout(pongDeadline);
      },
      closed: () => clearTimeout(pongDeadline),
    },
  });
  return socket;
}

/** Reports each commit until the subscription ends or `signal` aborts. A huge one comes without its changes. */
export async function listenToCommits(
  socket: Client,
  variables: { after: number; kinds?: Change["kind"][] },
  onChanges: (changes?: Change[]) => void,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  const commits = socket.iterate<ChangesSubscription>({ query: ChangesDocument.toString(), variables });
  const stop = (): void => void commits.return?.();
  signal.addEventListener("abort", stop);
  try {
    for await (const { data } of commits) {
      const page = data?.changes.changes;
      onChanges(page?.pageInfo.hasNextPage ? undefined : page?.nodes);
    }
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
