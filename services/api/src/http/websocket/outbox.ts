import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Account } from "../../core/budget/account.ts";
import { Holding } from "../../core/budget/holding.ts";
import { startOfFrame } from "./text-frame.ts";

const FULL_BYTES = 1024 * 1024;
/** A subscriber that leaves a full buffer unread for this long has stopped reading. */
const PATIENCE_MS = 10_000;
/** How long to wait for the caller's other sockets and requests to give memory back. */
const RETRY_MS = 250;
const END = Buffer.from("}");

/** Writes one socket's messages, and holds what is unsent on its account. */
export class Outbox {
  readonly #unsent: Holding;
  #room: Promise<void> | null = null;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly account: Account,
  ) {
    this.#unsent = new Holding(account);
    stream.on("drain", () => this.#recount());
    socket.once("close", () => this.#unsent.release());
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get isFull(): boolean {
    return this.socket.bufferedAmount > FULL_BYTES && this.isOpen;
  }

  /** Senders wait for `room` while this is false, so nothing piles up for slow subscribers. */
  takes(payload: Buffer): boolean {
    return !this.isOpen || (!this.isFull && this.account.makeRoom(this.#unsent, payload.length) === null);
  }

  send(message: object): void {
    this.#write(JSON.stringify(message));
  }

  /** The payload is serialised already, and shared with other subscribers. */
  sendNext(id: string, payload: Buffer): void {
    this.#write(`{"id":${JSON.stringify(id)},"type":"next","payload":`, payload);
  }

  /** The messages that the work sends leave in one write, as soon as it returns. */
  together(work: () => void): void {
    this.stream.cork();
    try {
      work();
    } finally {
      this.stream.uncork();
      this.#recount();
    }
  }

  /** Resolves when it is worth asking again. */
  room(): Promise<void> {
    return (this.#room ??= (this.isFull ? this.#drained() : sleep(RETRY_MS)).then(() => {
      this.#room = null;
    }));
  }

  /** Frames the message itself, since `ws` takes only one buffer, and so a copy of the payload for each subscriber. */
  #write(start: string, payload?: Buffer): void {
    if (!this.isOpen) return;
    if (!this.stream.writableCorked) {
      // All that one turn of the event loop sends to this socket leaves in one write.
      this.stream.cork();
      setImmediate(() => {
        this.stream.uncork();
        this.#recount();
      });
    }
    this.stream.write(startOfFrame(start, payload ? payload.length + END.length : 0));
    if (payload) {
      this.stream.write(payload);
      this.stream.write(END);
    }
    this.#recount();
  }

  #recount(): void {
    if (!this.stream.destroyed) this.#unsent.set(this.socket.bufferedAmount);
  }

  #drained(): Promise<void> {
    return new Promise((resolve) => {
      // A close frame would only queue up behind the rest.
      const impatience = setTimeout(() => this.socket.terminate(), PATIENCE_MS);
      const done = (): void => {
        clearTimeout(impatience);
        this.stream.off("drain", done);
        this.socket.off("close", done);
        resolve();
      };
      this.stream.on("drain", done);
      this.socket.on("close", done);
    });
  }
}
