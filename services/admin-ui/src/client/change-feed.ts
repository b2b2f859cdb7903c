import { createClient } from "graphql-ws/client";
import { ChangesDocument, RevisionDocument, type ChangesSubscription } from "./generated/changes.ts";
import { ReinsError, request, type Server } from "./request.ts";
import type { Change } from "./resource.ts";

export type Connection = "connecting" | "live" | "offline" | "refused";

interface FeedListener {
  /** Without `changes`, anything may have changed. Whatever is read after this call is kept up to date. */
  onChanges(changes?: Change[]): void;
  onConnection(connection: Connection): void;
}

const PING_MS = 15_000;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8_000;

/** Follows a server's commits over one socket, reconnecting until `signal` aborts or the token is refused. */
export async function followChanges(
  server: Server,
  listener: FeedListener,
  signal: AbortSignal,
): Promise<void> {
  let pause = FIRST_RETRY_MS;
  while (!signal.aborted) {
    const startedAt = Date.now();
    try {
      // A browser hides why a socket failed to open. Over HTTP, a bad token and a dead server differ.
      const { revision } = await request(server, RevisionDocument, {});
      signal.throwIfAborted();
      listener.onChanges();
      await listenUntilClosed(server, revision, listener, signal);
    } catch (error) {
      if (ReinsError.from(error).code === "UNAUTHENTICATED") return listener.onConnection("refused");
    }
    listener.onConnection("offline");
    pause =
      Date.now() - startedAt > SLOWEST_RETRY_MS ? FIRST_RETRY_MS : Math.min(pause * 2, SLOWEST_RETRY_MS);
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
  }
}

async function listenUntilClosed(
  server: Server,
  after: number,
  listener: FeedListener,
  signal: AbortSignal,
): Promise<void> {
  let pongDeadline: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: server.endpoint.replace(/^http/, "ws"),
    connectionParams: { authorization: `Bearer ${server.token}` },
    retryAttempts: 0,
    connectionAckWaitTimeout: PING_MS,
    keepAlive: PING_MS,
    on: {
      connected: () => listener.onConnection("live"),
      // A socket whose network vanished never closes by itself.
      ping(received) {
        if (!received) pongDeadline = setTimeout(() => client.terminate(), PING_MS);
      },
      pong(received) {
        if (received) clearTimeout(pongDeadline);
      },
    },
  });

  const commits = client.iterate<ChangesSubscription>({
    query: ChangesDocument.toString(),
    variables: { after },
  });
  const stop = (): void => void commits.return?.();
  signal.addEventListener("abort", stop);
  try {
    for await (const { data } of commits) {
      const page = data?.changes.changes;
      listener.onChanges(page?.pageInfo.hasNextPage ? undefined : page?.nodes);
    }
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(pongDeadline);
  }
}
