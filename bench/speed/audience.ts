import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { WATCH, type Target } from "./requests.ts";

const PATIENCE_MS = 60_000;

/** Many sockets in one process. While the clock runs it only counts messages, so that it isn't what is measured. */
export class Audience {
  readonly #sockets: WebSocket[] = [];
  #subscriptions = 0;
  #received: Buffer[] = [];
  #onMessage = (): void => undefined;

  /** Opens a socket for each list of scopes, and waits for each subscription's first answer. */
  async join({ url, token }: Target, scopesBySocket: object[][]): Promise<void> {
    for (const scopes of scopesBySocket) {
      const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws", {
        skipUTF8Validation: true,
      });
      this.#sockets.push(socket);
      await once(socket, "open");
      socket.send(JSON.stringify({ type: "connection_init", payload: { authorization: `Bearer ${token}` } }));
      await once(socket, "message");
      socket.on("message", (data: Buffer) => {
        this.#received.push(data);
        this.#onMessage();
      });
      for (const [id, variables] of scopes.entries()) {
        socket.send(
          JSON.stringify({ id: String(id), type: "subscribe", payload: { query: WATCH, variables } }),
        );
      }
      this.#subscriptions += scopes.length;
    }
    await this.#allHaveHeard();
  }

  /** Milliseconds from the start of the change until every subscription has had it. Each must hold the text. */
  async time(change: () => Promise<unknown>, text: string): Promise<number> {
    this.#received = [];
    const start = performance.now();
    const [end] = await Promise.all([this.#allHaveHeard(), change()]);
    assert.equal(this.#received.length, this.#subscriptions);
    for (const message of this.#received) assert.ok(message.length > 4000 && message.includes(text));
    return end - start;
  }

  async leave(): Promise<void> {
    await Promise.all(this.#sockets.map((socket) => (socket.terminate(), once(socket, "close"))));
  }

  #allHaveHeard(): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("Some subscriptions heard nothing.")), PATIENCE_MS);
      this.#onMessage = (): void => {
        if (this.#received.length < this.#subscriptions) return;
        clearTimeout(timer);
        resolve(performance.now());
      };
      this.#onMessage();
    });
  }
}
