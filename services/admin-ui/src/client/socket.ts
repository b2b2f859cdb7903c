import { ChangesDocument, type ChangesSubscription } from "./generated/changes.ts";
import type { Change } from "./resource.ts";

type Message =
  | { type: "connection_ack" | "ping" | "pong" }
  | { type: "next"; id: string; payload: { data?: ChangesSubscription | null } }
  | { type: "error" | "complete"; id: string };

interface Subscriber {
  /** Called for each commit. A huge one comes without its changes. */
  onChanges(changes?: Change[]): void;
  /** The server refused or ended this subscription. */
  onEnd?(): void;
}

const PING_MS = 15_000;

/**
 * One `graphql-transport-ws` connection, which never reconnects. The graphql-ws client is mostly retrying,
 * which the feed does itself, and would take a tenth of a panel's download.
 */
export class Socket {
  /** Gives the code that it was closed with. */
  readonly closed: Promise<number>;
  readonly #socket: WebSocket;
  readonly #subscribers = new Map<string, Subscriber>();
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #settle?: (code: number) => void;
  #lastId = 0;
  #hasReceived = false;

  constructor(endpoint: string, token: string, onConnected: () => void) {
    const socket = (this.#socket = new WebSocket(endpoint.replace(/^http/, "ws"), "graphql-transport-ws"));
    this.closed = new Promise((resolve) => (this.#settle = resolve));
    socket.onopen = () =>
      this.#send({ type: "connection_init", payload: { authorization: `Bearer ${token}` } });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as Message, onConnected);
    socket.onclose = ({ code }) => this.close(code);
    // A socket whose network vanished never closes by itself.
    this.#heartbeat = setInterval(() => {
      if (!this.#hasReceived) return this.close();
      this.#hasReceived = false;
      this.#send({ type: "ping" });
    }, PING_MS);
  }

  /** For once it is connected. Returns what ends the subscription. */
  subscribe(variables: { after: number; kinds?: Change["kind"][] }, subscriber: Subscriber): () => void {
    const id = String(++this.#lastId);
    this.#subscribers.set(id, subscriber);
    this.#send({ type: "subscribe", id, payload: { query: ChangesDocument.toString(), variables } });
    return () => this.#subscribers.delete(id) && this.#send({ type: "complete", id });
  }

  /** It doesn't wait for the server, which may be gone. */
  close(code = 1000): void {
    clearInterval(this.#heartbeat);
    this.#socket.close(1000);
    this.#settle?.(code);
  }

  #receive(message: Message, onConnected: () => void): void {
    this.#hasReceived = true;
    if (message.type === "connection_ack") onConnected();
    else if (message.type === "ping") this.#send({ type: "pong" });
    else if (message.type === "next") {
      const page = message.payload.data?.changes.changes;
      this.#subscribers.get(message.id)?.onChanges(page?.pageInfo.hasNextPage ? undefined : page?.nodes);
    } else if ("id" in message) {
      this.#subscribers.get(message.id)?.onEnd?.();
      this.#subscribers.delete(message.id);
    }
  }

  #send(message: object): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
