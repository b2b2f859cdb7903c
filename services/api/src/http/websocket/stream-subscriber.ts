import { createSourceEventStream } from "graphql";
import { throughOutage } from "../../database/through-outage.ts";
import { contextFor, type Services } from "../../graphql/context.ts";
import { RequestStore } from "../../log/store.ts";
import { schema } from "../../modules/index.ts";
import { EXECUTION_OPTIONS } from "../answer.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import { Subscriber, type Peer } from "./subscriber.ts";

/** Its stream of events, with the generators behind it. */
const SUBSCRIPTION_BYTES = 12 * 1024;

/** A subscription with a stream of events of its own, which is read only as fast as its socket takes them. */
export class StreamSubscriber extends Subscriber {
  readonly #leaving = new AbortController();

  constructor(peer: Peer, id: string, operation: Operation) {
    // An argument that is written in the query keeps all of its text in memory.
    super(peer, id, operation, SUBSCRIPTION_BYTES + 2 * operation.query.length);
  }

  override leave(): void {
    super.leave();
    this.#leaving.abort();
  }

  /** Hands over each event of the operation's root field, before anything is selected from it. */
  serve<Event>(services: Services, push: (event: Event) => Promise<void>): this {
    const serving = async (): Promise<void> => {
      const events = await this.#events<Event>(services);
      if (this.hasLeft) return;
      this.#leaving.signal.addEventListener("abort", () => void events.return?.());
      for await (const event of events) await push(event);
    };
    serving().catch((error: unknown) => this.hasLeft || this.peer.fail(this.id, error));
    return this;
  }

  /**
   * Calls `attempt` in the tenant's turn, and again after an outage or a lack of room, until it resolves to true.
   * It must keep nothing in between, since all of a socket's subscriptions would.
   */
  async untilSent(attempt: () => Promise<boolean>): Promise<void> {
    const { outbox, asker } = this.peer;
    const inTurn = async (): Promise<boolean> => {
      await asker.account.pace.turn();
      return this.hasLeft || (!outbox.isFull && attempt());
    };
    while (!(await throughOutage(inTurn, this.#leaving.signal))) await outbox.room();
  }

  /** False where there is no room for it. */
  trySend(payload: Buffer): boolean {
    const { outbox } = this.peer;
    if (this.hasLeft) return true;
    if (!outbox.takes(payload)) return false;
    outbox.sendNext(this.id, payload);
    return true;
  }

  async #events<Event>(services: Services): Promise<AsyncIterableIterator<Event>> {
    const { asker } = this.peer;
    const { document, operationName, variableValues } = this.operation;
    // It reads for as long as it lasts, so each read has a budget of its own.
    const contextValue = { ...contextFor(services, asker), store: new RequestStore(services.store, asker) };
    const args = { schema, document, operationName, variableValues, contextValue };
    const events = await createSourceEventStream({ ...args, options: EXECUTION_OPTIONS });
    if (Symbol.asyncIterator in events) return events as AsyncIterableIterator<Event>;
    throw new InvalidOperation(events.errors ?? []);
  }
}

/** A token's subscribers who ask the same and keep up reach an event together, and share its execution. */
export class Executions<Result> {
  readonly #underWay = new Map<string, Promise<Result>>();

  share({ peer, key }: Subscriber, event: string, execute: () => Promise<Result>): Promise<Result> {
    const address = `${peer.asker.viewer.id} ${key} ${event}`;
    const result = this.#underWay.get(address) ?? execute().finally(() => this.#underWay.delete(address));
    this.#underWay.set(address, result);
    return result;
  }
}
