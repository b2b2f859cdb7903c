import type { Client } from "graphql-ws/client";
import { RevisionDocument, type RevisionQuery } from "./generated/changes.ts";
import { ReinsError, request, type Server } from "./request.ts";
import type { Change } from "./resource.ts";
import { createSocket, listenToCommits } from "./socket.ts";

export type Connection = "connecting" | "live" | "offline" | "refused";
export type Viewer = RevisionQuery["viewer"];
type Kind = Change["kind"];

interface FeedListener {
  /** Without `changes`, anything may have changed. Whatever is read after this call is kept up to date. */
  onChanges: (changes?: Change[]) => void;
  /** Changes of this kind are reported from now on, and some may have been missed. */
  onKindFollowed: (kind: Kind) => void;
  onViewer: (viewer: Viewer) => void;
  onConnection: (connection: Connection) => void;
}

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8_000;

/** Follows a server's commits over one socket, reconnecting until it is closed or the token is refused. */
export class ChangeFeed {
  readonly #server: Server;
  readonly #listener: FeedListener;
  readonly #closed = new AbortController();
  readonly #extraSubscriptions = new Map<Kind, AbortController>();
  #extraKinds: Kind[] = [];
  #open?: { socket: Client; after: number };

  constructor(server: Server, listener: FeedListener) {
    this.#server = server;
    this.#listener = listener;
    void this.#follow();
  }

  /**
   * Sets the kinds to follow besides those that a server sends unasked. Each has its own subscription, as
   * one list of all kinds would leave out those of a later server.
   */
  alsoFollow(kinds: Kind[]): void {
    this.#extraKinds = kinds;
    for (const [kind, subscription] of this.#extraSubscriptions) {
      if (this.#open && kinds.includes(kind)) continue;
      subscription.abort();
      this.#extraSubscriptions.delete(kind);
    }
    for (const kind of kinds) if (!this.#extraSubscriptions.has(kind)) void this.#followKind(kind);
  }

  close(): void {
    this.#closed.abort();
  }

  async #follow(): Promise<void> {
    let pause = FIRST_RETRY_MS;
    while (!this.#closed.signal.aborted) {
      const startedAt = Date.now();
      try {
        await this.#listenUntilClosed();
      } catch (error) {
        if (ReinsError.from(error).code === "UNAUTHENTICATED") return this.#listener.onConnection("refused");
      }
      this.#listener.onConnection("offline");
      pause =
        Date.now() - startedAt > SLOWEST_RETRY_MS ? FIRST_RETRY_MS : Math.min(pause * 2, SLOWEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
    }
  }

  async #listenUntilClosed(): Promise<void> {
    const { onChanges, onConnection, onViewer } = this.#listener;
    // A browser hides why a socket failed to open. Over HTTP, a bad token and a dead server differ.
    const { revision: after, viewer } = await request(this.#server, RevisionDocument, {});
    onViewer(viewer);
    onChanges();
    const socket = createSocket(this.#server, () => {
      this.#open = { socket, after };
      this.alsoFollow(this.#extraKinds);
      onConnection("live");
    });
    try {
      await listenToCommits(socket, { after }, onChanges, this.#closed.signal);
    } finally {
      this.#open = undefined;
      this.alsoFollow(this.#extraKinds);
    }
  }

  async #followKind(kind: Kind): Promise<void> {
    const open = this.#open;
    if (!open) return;
    const subscription = new AbortController();
    this.#extraSubscriptions.set(kind, subscription);
    try {
      // Starting where the socket did could replay hours of runs.
      const { revision: after } = await request(this.#server, RevisionDocument, {});
      if (after !== open.after) this.#listener.onKindFollowed(kind);
      await listenToCommits(
        open.socket,
        { after, kinds: [kind] },
        this.#listener.onChanges,
        subscription.signal,
      );
    } catch (error) {
      // A list of errors is a refusal of this kind alone, which reconnecting wouldn't cure.
      if (!subscription.signal.aborted && !Array.isArray(error)) open.socket.terminate();
    }
  }
}
