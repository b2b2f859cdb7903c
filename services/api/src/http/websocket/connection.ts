import { hash } from "node:crypto";
import type { Duplex } from "node:stream";
import { OperationTypeNode, type ExecutionResult } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import type { WebSocket } from "ws";
import { rightsOf, type Viewer } from "../../core/access.ts";
import { ReinsError } from "../../core/errors.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { contextFor, type Services } from "../../graphql/context.ts";
import { executeOperation } from "../answer.ts";
import { readOperation, type Operation } from "../operations.ts";
import { Outbox } from "./outbox.ts";
import type { Subscriber } from "./subscriber.ts";

/** The operations that one authenticated socket has open. */
export class Connection {
  readonly #outbox: Outbox;
  #open = 0;
  #openBytes = 0;

  constructor(
    private readonly services: Services,
    private readonly push: (subscriber: Subscriber) => Promise<void>,
    private readonly viewer: Viewer,
    private readonly socket: WebSocket,
    stream: Duplex,
  ) {
    this.#outbox = new Outbox(socket, stream);
  }

  /** Gives the operation, and what starts it. Throws to refuse it. */
  accept(id: string, payload: SubscribePayload): { operation: Operation; start: () => Results } {
    // A peer can go on sending after its token has ended, by not answering the close frame.
    if (this.socket.readyState !== this.socket.OPEN) {
      throw new ReinsError("UNAUTHENTICATED", "This socket is closing.");
    }
    const operation = readOperation(payload);
    const request = JSON.stringify([operation.operationName, operation.variableValues]);
    const bytes = id.length + payload.query.length + request.length;
    this.#checkRoom(bytes);
    this.#open++;
    this.#openBytes += bytes;
    let isOpen = true;
    const release = (): void => {
      if (!isOpen) return;
      isOpen = false;
      this.#open--;
      this.#openBytes -= bytes;
    };

    const { services, viewer } = this;
    if (operation.definition.operation !== OperationTypeNode.SUBSCRIPTION) {
      const answer = (): Promise<ExecutionResult> =>
        executeOperation(operation, contextFor(services, viewer)).finally(release);
      return { operation, start: () => once(answer()) };
    }
    const key = hash("sha256", rightsOf(viewer) + operation.queryHash + request, "base64");
    const outbox = this.#outbox;
    const serve = (signal: AbortSignal): Promise<void> => {
      // At once, as the message behind this one may ask for its place.
      signal.addEventListener("abort", release);
      return this.push({ key, operation, viewer, outbox, send: outbox.senderFor(id), signal }).finally(
        release,
      );
    };
    return { operation, start: () => untilDone(serve) };
  }

  #checkRoom(bytes: number): void {
    const limit =
      this.#open >= LIMITS.subscriptionsOnSocket
        ? `${LIMITS.subscriptionsOnSocket.toLocaleString("en")} subscriptions`
        : this.#openBytes + bytes > LIMITS.socketRequestBytes &&
          `${formatBytes(LIMITS.socketRequestBytes)} of open queries and variables`;
    if (!limit) return;
    const message = `This socket is at the limit of ${limit}. End some, or open another socket.`;
    throw new ReinsError("LIMIT_EXCEEDED", message);
  }
}

/** What graphql-ws takes. It reports what these throw as the operation's error, and keeps the socket open. */
export type Results = AsyncIterableIterator<ExecutionResult>;

function once(answer: Promise<ExecutionResult>): Results {
  // Nobody may be left to read it.
  answer.catch(() => undefined);
  return (async function* () {
    yield await answer;
  })();
}

/** Yields nothing, as the pushes write their own messages. To graphql-ws it only says when they end, and why. */
function untilDone(serve: (signal: AbortSignal) => Promise<void>): Results {
  const leaving = new AbortController();
  const done = serve(leaving.signal).then(
    () => ({ done: true, value: undefined }) as const,
    (error: unknown) => {
      if (leaving.signal.aborted) return { done: true, value: undefined } as const;
      throw error;
    },
  );
  done.catch(() => undefined);
  return {
    next: () => done,
    return() {
      leaving.abort();
      return Promise.resolve({ done: true, value: undefined });
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
