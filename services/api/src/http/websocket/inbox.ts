import { once } from "node:events";
import type { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Account } from "../../core/budget/account.ts";
import { Holding } from "../../core/budget/holding.ts";
import type { Outbox } from "./outbox.ts";

/** A message up to this size is always read, as it may be the one that ends a subscription. */
export const SMALL_MESSAGE_BYTES = 64 * 1024;
const BYTES_PER_MESSAGE = 200;
/** How often a socket that is held back looks for room, and how long the one with the overdraft has to finish. */
const RETRY_MS = 250;
const OVERDRAFT_MS = 10_000;
/** The header of a frame from a client. */
const CONTROL_FRAME_BYTES = 6;

/**
 * Hands on one socket's messages in order, each in its tenant's turn. It stops reading while any are waiting, or
 * while the answers aren't read, so a sender is slowed down and nothing piles up.
 */
export class Inbox {
  #messages: Buffer[] = [];
  readonly #holding: Holding;
  #waitingBytes = 0;
  /** Of a message that hasn't come to its end. */
  #partialBytes = 0;
  #isHandling = false;
  /** Set from asking for the tenant's overdraft. Aborting it gives that back, or gives up waiting. */
  #overdraft: AbortController | null = null;

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    private readonly account: Account,
    private readonly outbox: Outbox,
    private readonly handle: (message: Buffer) => void,
  ) {
    this.#holding = new Holding(account);
    stream.prependListener("data", (chunk: Buffer) => this.#receive(chunk.length));
    const onControlFrame = ({ length }: Buffer): void =>
      this.#setPartial(Math.max(this.#partialBytes - length - CONTROL_FRAME_BYTES, 0));
    socket.on("ping", onControlFrame).on("pong", onControlFrame);
    socket.on("message", (message: Buffer) => {
      // A peer can go on sending after its token has ended, by not answering the close frame.
      if (outbox.isOpen) {
        this.#waitingBytes += BYTES_PER_MESSAGE + message.length;
        this.#messages.push(message);
      }
      this.#setPartial(0);
      if (this.#isHandling) socket.pause();
      else void this.#handleAll();
    });
    socket.once("close", () => {
      this.#setPartial(0);
      if (!this.#isHandling) this.#endOverdraft();
    });
  }

  /** Drops the messages that are waiting. */
  clear(): void {
    this.#messages = [];
    this.#waitingBytes = 0;
    this.#setPartial(this.#partialBytes);
  }

  #receive(bytes: number): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    const isLarge = this.#partialBytes + bytes > SMALL_MESSAGE_BYTES;
    if (isLarge && (this.#isHandling || this.account.makeRoom(this.#holding, bytes))) this.#holdBack();
    this.#setPartial(this.#partialBytes + bytes);
  }

  #holdBack(): void {
    if (this.#isHandling) return this.socket.pause();
    if (this.#overdraft) return;
    const { signal } = (this.#overdraft = new AbortController());
    this.socket.pause();
    const retry = setInterval(() => {
      if (this.account.makeRoom(this.#holding, SMALL_MESSAGE_BYTES)) return;
      this.#endOverdraft();
      this.socket.resume();
    }, RETRY_MS);
    signal.addEventListener("abort", () => clearInterval(retry));

    void this.account.tenant.overdraft(async () => {
      if (signal.aborted) return;
      clearInterval(retry);
      this.socket.resume();
      const deadline = setTimeout(() => this.#isHandling || this.socket.terminate(), OVERDRAFT_MS);
      await once(signal, "abort");
      clearTimeout(deadline);
    });
  }

  #endOverdraft(): void {
    this.#overdraft?.abort();
    this.#overdraft = null;
  }

  #setPartial(bytes: number): void {
    this.#partialBytes = bytes;
    this.#holding.set(this.#waitingBytes + bytes);
  }

  /** Those that came before the peer closed are handled too, so that a write isn't lost for being the last word. */
  async #handleAll(): Promise<void> {
    this.#isHandling = true;
    while (this.#messages.length > 0) {
      while (this.outbox.isFull) await this.outbox.room();
      await this.account.pace.turn();
      const message = this.#messages.shift();
      if (!message) break;
      this.#waitingBytes -= BYTES_PER_MESSAGE + message.length;
      this.#setPartial(this.#partialBytes);
      this.handle(message);
      if (this.#messages.length > 0) await nextTurn();
    }
    this.#isHandling = false;
    this.#endOverdraft();
    this.socket.resume();
  }
}
