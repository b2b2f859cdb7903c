import { RevisionDocument } from "./generated/changes.ts";
import { identify, type Identity } from "./identity.ts";
import { renewalDelay } from "./renewing-token.ts";
import { ReinsError, renewalOf, request, withToken, type Server } from "./request.ts";
import type { Change } from "./resource.ts";
import { Socket } from "./socket.ts";

/** A `refused` token doesn't work at all, and a `forbidden` one may read nothing. */
export type Connection = "connecting" | "live" | "offline" | "refused" | "forbidden";
type Kind = Change["kind"];

interface FeedListener {
  /** Without `changes`, anything may have changed. Whatever is read after this call is kept up to date. */
  onChanges: (changes?: Change[]) => void;
  /** Changes of this kind are reported from now on, and some may have been missed. */
  onKindFollowed: (kind: Kind) => void;
  onIdentity: (identity: Identity) => void;
  onConnection: (connection: Connection) => void;
}

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8_000;
/** The code with which a server closes a socket whose token has expired or been revoked. */
const TOKEN_EXPIRED = 4403;

/** Follows a server's commits over one socket, reconnecting until it is closed or the token is refused. */
export class ChangeFeed {
  hasGivenUp = false;
  readonly #server: Server;
  readonly #listener: FeedListener;
  readonly #extraSubscriptions = new Map<Kind, AbortController>();
  #extraKinds: Kind[] = [];
  #isClosed = false;
  #socket?: Socket;
  #open?: { socket: Socket; after: number };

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
    this.#isClosed = true;
    this.#socket?.close();
  }

  async #follow(): Promise<void> {
    let pause = FIRST_RETRY_MS;
    while (!this.#isClosed) {
      const startedAt = Date.now();
      try {
        if ((await this.#listenUntilClosed()) === "token-expired") continue;
        this.#listener.onConnection("offline");
      } catch (error) {
        const isRefused = ReinsError.isRefusedToken(error);
        const isForbidden = ReinsError.from(error).code === "FORBIDDEN";
        this.#listener.onConnection(isRefused ? "refused" : isForbidden ? "forbidden" : "offline");
        if (isForbidden || (isRefused && !renewalOf(this.#server)?.failed))
          return void (this.hasGivenUp = true);
      }
      pause =
        Date.now() - startedAt > SLOWEST_RETRY_MS ? FIRST_RETRY_MS : Math.min(pause * 2, SLOWEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)));
    }
  }

  /** Each connection starts by having everything read again, so a change of socket misses nothing. */
  async #listenUntilClosed(): Promise<"token-expired" | undefined> {
    const { onChanges, onConnection, onIdentity } = this.#listener;
    // A browser hides why a socket failed to open. Over HTTP, a bad token and a dead server differ.
    const identity = await withToken(this.#server, (token) => identify(this.#server.endpoint, token));
    const { revision: after, viewer, token } = identity;
    onIdentity(identity);
    onChanges();
    if (this.#isClosed) return;
    const socket = (this.#socket = new Socket(this.#server.endpoint, token, () => {
      socket.subscribe({ after }, { onChanges, onEnd: () => socket.close() });
      this.#open = { socket, after };
      this.alsoFollow(this.#extraKinds);
      onConnection("live");
    }));
    const renew = async (): Promise<unknown> =>
      (await renewalOf(this.#server)?.replace(token)) && socket.close(TOKEN_EXPIRED);
    const delay = renewalDelay(viewer.expiresAt);
    const timer = delay && setTimeout(() => void renew(), delay);

    const code = await socket.closed;
    // One that was refused from the start would be refused again at once.
    const wasLive = !!this.#open;
    clearTimeout(timer);
    this.#open = undefined;
    this.alsoFollow(this.#extraKinds);
    if (wasLive && code === TOKEN_EXPIRED) return "token-expired";
  }

  async #followKind(kind: Kind): Promise<void> {
    const open = this.#open;
    if (!open) return;
    const subscription = new AbortController();
    const { signal } = subscription;
    this.#extraSubscriptions.set(kind, subscription);
    // Starting where the socket did could replay hours of runs.
    const now = await request(this.#server, RevisionDocument, {}).catch(() => undefined);
    if (signal.aborted) return;
    if (!now) return open.socket.close();
    if (now.revision !== open.after) this.#listener.onKindFollowed(kind);
    // If the server refuses this kind alone, reconnecting wouldn't cure that.
    signal.onabort = open.socket.subscribe({ after: now.revision, kinds: [kind] }, this.#listener);
  }
}
