import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";

const FULL_BYTES = 1024 * 1024;
/** A subscriber that leaves a full buffer unread for this long has stopped reading. */
const PATIENCE_MS = 10_000;
const END = Buffer.from("}");

/** Writes one socket's `next` messages around payloads that are serialised already, and shared with others. */
export class Outbox {
  #room: Promise<void> | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  /** Senders wait for `room` while it is, so nothing piles up for a slow subscriber. */
  get isFull(): boolean {
    return this.socket.bufferedAmount > FULL_BYTES && this.socket.readyState === this.socket.OPEN;
  }

  /** Gives what sends a payload to one of the socket's subscriptions. */
  senderFor(id: string): (payload: Buffer) => void {
    const start = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    return (payload) => {
      if (this.socket.readyState !== this.socket.OPEN) return;
      if (!this.stream.writableCorked) {
        // All that one commit sends to this socket leaves in one write.
        this.stream.cork();
        setImmediate(() => this.stream.uncork());
      }
      this.socket.send(Buffer.concat([start, payload, END]), { binary: false });
    };
  }

  room(): Promise<void> {
    return (this.#room ??= new Promise((resolve) => {
      // A close frame would only queue up behind the rest.
      const impatience = setTimeout(() => this.socket.terminate(), PATIENCE_MS);
      const done = (): void => {
        clearTimeout(impatience);
        this.stream.off("drain", done);
        this.socket.off("close", done);
        this.#room = null;
        resolve();
      };
      this.stream.on("drain", done);
      this.socket.on("close", done);
    }));
  }
}
