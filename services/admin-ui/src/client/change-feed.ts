import type { Client } from "graphql-ws/client";
import { RevisionDocument, type RevisionQuery } from "./generated/changes.ts";
import { renewalDelay } from "./renewing-token.ts";
import { currentToken, ReinsError, renewalOf, request, type Server } from "./request.ts";
import type { Change } from "./resource.ts";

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
/** The code with which a server closes a socket whose token has expired or been revoked. */
const TOKEN_SPENT = 4403;

/** Follows a server's commits over one socket, reconnecting until it is closed or the token is refused. */
export class ChangeFeed {
  hasGivenUp = false;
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
        if ((await this.#listenUntilClosed()) === "token-spent") continue;
        this.#listener.onConnection("offline");
      } catch (error) {
        const isRefused = ReinsError.isRefusedToken(error);
        this.#listener.onConnection(isRefused ? "refused" : "offline");
        if (isRefused && !renewalOf(this.#server)?.failed) return void (this.hasGivenUp = true);
      }
      pause =
        Date.now() - startedAt > SLOWEST_RETRY_MS ? FIRST_RETRY_MS : Math.min(pause * 2, SLOWEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
    }
  }

  /** Each connection starts by having everything read again, so a change of socket misses nothing. */
  async #listenUntilClosed(): Promise<"token-spent" | undefined> {
    const { onChanges, onConnection, onViewer } = this.#listener;
    // A browser hides why a socket failed to open. Over HTTP, a bad token and a dead server differ.
    const { revision: after, viewer } = await request(this.#server, RevisionDocument, {});
    const token = currentToken(this.#server);
    onViewer(viewer);
    onChanges();
    // A page can read and write without the socket, which later replays what came after this revision.
    const { createSocket, listenToCommits } = await import("./socket.ts");
    const socket = createSocket(this.#server.endpoint, token, () => {
      this.#open = { socket, after };
      this.alsoFollow(this.#extraKinds);
      onConnection("live");
    });
    const renewed = new AbortController();
    const renew = async (): Promise<unknown> =>
      (await renewalOf(this.#server)?.replace(token)) && renewed.abort();
    const delay = renewalDelay(viewer.expiresAt);
    const timer = delay && setTimeout(() => void renew(), delay);
    try {
      await listenToCommits(
        socket,
        { after },
        onChanges,
        AbortSignal.any([this.#closed.signal, renewed.signal]),
      );
      if (renewed.signal.aborted) return "token-spent";
    } catch (error) {
      if (!this.#open || (error as CloseEvent).code !== TOKEN_SPENT) throw error;
      return "token-spent";
    } finally {
      clearTimeout(timer);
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
      const { listenToCommits } = await import("./socket.ts");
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
