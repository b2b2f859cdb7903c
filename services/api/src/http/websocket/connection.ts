import type { Duplex } from "node:stream";
import { OperationTypeNode } from "graphql";
import { CloseCode, MessageType, type Message, type SubscribeMessage } from "graphql-ws";
import type { WebSocket } from "ws";
import { Holding } from "../../core/budget/holding.ts";
import { CallerLeft, ReinsError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { parsedSize } from "../../core/budget/memory-size.ts";
import { contextFor, type Asker } from "../../graphql/context.ts";
import { executeOperation, serialiseResult } from "../answer.ts";
import { REQUEST_BYTES } from "../asker.ts";
import type { Endpoint } from "../endpoint.ts";
import { formatError, formatErrors } from "../format-error.ts";
import { readOperation, treeBytes, type Operation } from "../operations.ts";
import { TRY_AGAIN_LATER } from "./close-codes.ts";
import { Inbox, SMALL_MESSAGE_BYTES } from "./inbox.ts";
import { leadingId, readMessage } from "./messages.ts";
import { Outbox } from "./outbox.ts";
import { Subscriber, type Peer } from "./subscriber.ts";

/** Starts a subscription, or throws to refuse it. */
export type Subscribe = (peer: Peer, id: string, operation: Operation) => Subscriber;

/**
 * Speaks graphql-transport-ws on a socket whose token was accepted. graphql-ws's own server parses a message
 * before anyone can weigh it, and keeps several kilobytes for each subscription.
 */
export class Connection implements Peer {
  readonly outbox: Outbox;
  readonly #inbox: Inbox;
  readonly #operations = new Map<string, { leave(): void }>();
  /** Settles once every mutation so far is done, so that they commit in the order that they were sent. */
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly subscribe: Subscribe,
    readonly asker: Asker,
    private readonly socket: WebSocket,
    stream: Duplex,
  ) {
    this.outbox = new Outbox(socket, stream, asker.account);
    this.#inbox = new Inbox(socket, stream, asker.account, this.outbox, (data) => {
      try {
        this.#receive(data);
      } catch (error) {
        // As for a ping whose payload nests too deeply to be sent back.
        this.#close(CloseCode.BadRequest, String(formatError(error, endpoint.log).extensions?.code));
      }
    });
    socket.once("close", () => {
      for (const id of this.#operations.keys()) this.#end(id);
    });
    this.outbox.send({ type: MessageType.ConnectionAck });
  }

  fail(id: string, error: unknown): void {
    this.#end(id);
    this.outbox.send({ id, type: MessageType.Error, payload: formatErrors(error, this.endpoint.log) });
  }

  #receive(data: Buffer): void {
    const { account, viewer } = this.asker;
    // Tells the budget that this caller is still using the server.
    this.endpoint.services.store.budget.accountOf(viewer);
    const text = data.toString();
    const refusal = data.length > SMALL_MESSAGE_BYTES && account.makeRoom({ bytes: 0 }, parsedSize(text));
    if (refusal) {
      const id = leadingId(text);
      if (id === undefined || this.#operations.has(id))
        this.#close(TRY_AGAIN_LATER, "LIMIT_EXCEEDED: there is no room for this message.");
      else this.fail(id, refusal);
      return;
    }
    const message = readMessage(this.socket, text);
    if (message) this.#handle(message);
    else this.#inbox.clear();
  }

  #handle(message: Message): void {
    if (message.type === MessageType.Subscribe) {
      this.#start(message);
    } else if (message.type === MessageType.Complete) {
      this.#end(message.id);
    } else if (message.type === MessageType.Ping) {
      this.outbox.send({ type: MessageType.Pong, payload: message.payload ?? undefined });
    } else if (message.type === MessageType.ConnectionInit) {
      this.#close(CloseCode.TooManyInitialisationRequests, "Too many initialisation requests");
    }
  }

  #close(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.#inbox.clear();
  }

  /** A refusal ends this operation alone, and leaves the socket's others running. */
  #start({ id, payload }: SubscribeMessage): void {
    if (this.#operations.has(id)) {
      return this.#close(CloseCode.SubscriberAlreadyExists, "An operation with this id is still open.");
    }
    try {
      if (this.#operations.size >= LIMITS.subscriptionsOnSocket) {
        const limit = LIMITS.subscriptionsOnSocket.toLocaleString("en");
        const message = `This socket is at the limit of ${limit} subscriptions. End some, or open another socket.`;
        throw new ReinsError("LIMIT_EXCEEDED", message);
      }
      const operation = readOperation(payload);
      const type = operation.definition.operation;
      if (!this.outbox.isOpen && type !== OperationTypeNode.MUTATION) return;
      if (type !== OperationTypeNode.SUBSCRIPTION) return this.#request(id, operation);
      this.#operations.set(id, this.subscribe(this, id, operation));
      this.endpoint.audience.subscriptions++;
    } catch (error) {
      this.fail(id, error);
    }
  }

  /** A query ends with its caller's interest. A mutation goes on, as it would over HTTP. */
  #request(id: string, operation: Operation): void {
    const { services, log } = this.endpoint;
    const input = 2 * id.length + parsedSize(JSON.stringify(operation.variableValues)) + treeBytes(operation);
    const holding = new Holding(this.asker.account).add(REQUEST_BYTES + input);
    const isMutation = operation.definition.operation === OperationTypeNode.MUTATION;
    const request = { leave: (): void => void (isMutation || context.budget.load.refuse(new CallerLeft())) };
    const hasLeft = (): boolean => this.#operations.get(id) !== request || !this.outbox.isOpen;
    const context = contextFor(services, { ...this.asker, hasLeft });
    if (this.outbox.isOpen) this.#operations.set(id, request);

    const execute = async (): Promise<Buffer> =>
      serialiseResult(await executeOperation(operation, context), log);
    const executed = isMutation ? this.#lastWrite.then(execute) : execute();
    if (isMutation) this.#lastWrite = executed.then(ignore, ignore);

    const deliver = async (payload: Buffer): Promise<void> => {
      holding.set(payload.length);
      while (this.outbox.isFull) await this.outbox.room();
      if (hasLeft()) return;
      this.#operations.delete(id);
      this.outbox.sendNext(id, payload);
      this.outbox.send({ id, type: MessageType.Complete });
    };
    void executed
      .then(deliver, (error: unknown) => void (hasLeft() || this.fail(id, error)))
      .finally(() => holding.release());
  }

  #end(id: string): void {
    const operation = this.#operations.get(id);
    this.#operations.delete(id);
    operation?.leave();
    if (operation instanceof Subscriber) this.endpoint.audience.subscriptions--;
  }
}

function ignore(): void {}
