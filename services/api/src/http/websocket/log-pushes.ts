import { createSourceEventStream } from "graphql";
import { throughOutage } from "../../database/through-outage.ts";
import { contextFor } from "../../graphql/context.ts";
import { RequestStore } from "../../log/store.ts";
import { schema } from "../../modules/index.ts";
import { executeEvent, EXECUTION_OPTIONS, serialiseResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import { Subscriber, type Peer } from "./subscriber.ts";

/** Its stream of events, with the generators behind it. */
const SUBSCRIPTION_BYTES = 12 * 1024;

/** A commit, or a list or a task as one commit left it. */
interface LogEvent {
  revision: number;
  key?: string;
}

class LogSubscriber extends Subscriber {
  readonly leaving = new AbortController();

  override leave(): void {
    super.leave();
    this.leaving.abort();
  }
}

/** Pushes what follows the log. Each subscriber reads it from their own place, as fast as their socket takes it. */
export class LogPushes {
  /** A token's subscribers who keep up reach an event together, and share its execution. */
  readonly #executing = new Map<string, Promise<Buffer>>();

  constructor(private readonly endpoint: Endpoint) {}

  subscribe(peer: Peer, id: string, operation: Operation): Subscriber {
    // An argument that is written in the query keeps all of its text in memory.
    const subscriber = new LogSubscriber(
      peer,
      id,
      operation,
      SUBSCRIPTION_BYTES + 2 * operation.query.length,
    );
    this.#serve(subscriber).catch((error: unknown) => subscriber.hasLeft || peer.fail(id, error));
    return subscriber;
  }

  async #serve(subscriber: LogSubscriber): Promise<void> {
    const { signal } = subscriber.leaving;
    const events = await this.#eventsFor(subscriber);
    if (signal.aborted) return;
    signal.addEventListener("abort", () => void events.return?.());
    for await (const event of events) await this.#push(subscriber, event);
  }

  /** The events of the operation's root field, before anything is selected from them. */
  async #eventsFor({ peer, operation }: Subscriber): Promise<AsyncIterableIterator<LogEvent>> {
    const { services } = this.endpoint;
    const { document, operationName, variableValues } = operation;
    // It reads for as long as it lasts, so each read has a budget of its own.
    const store = new RequestStore(services.store, peer.asker);
    const contextValue = { ...contextFor(services, peer.asker), store };
    const args = {
      schema,
      document,
      operationName,
      variableValues,
      contextValue,
      options: EXECUTION_OPTIONS,
    };
    const events = await createSourceEventStream(args);
    if (Symbol.asyncIterator in events) return events as AsyncIterableIterator<LogEvent>;
    throw new InvalidOperation(events.errors ?? []);
  }

  /** Keeps no payload while it waits for room, since all of a socket's subscriptions would. */
  async #push(subscriber: LogSubscriber, event: LogEvent): Promise<void> {
    const { outbox, asker } = subscriber.peer;
    const { signal } = subscriber.leaving;
    const trySending = async (): Promise<boolean> => {
      await asker.account.pace.turn();
      if (signal.aborted || outbox.isFull) return signal.aborted;
      const payload = await this.#payload(subscriber, event);
      if (!signal.aborted && !outbox.takes(payload)) return false;
      if (!signal.aborted) outbox.sendNext(subscriber.id, payload);
      return true;
    };
    while (!(await throughOutage(trySending, signal))) await outbox.room();
  }

  #payload(subscriber: Subscriber, event: LogEvent): Promise<Buffer> {
    const { services, log } = this.endpoint;
    const { asker } = subscriber.peer;
    const address = `${asker.viewer.id} ${subscriber.key} ${event.revision} ${event.key}`;
    let payload = this.#executing.get(address);
    if (!payload) {
      payload = executeEvent(subscriber.operation, contextFor(services, asker), event)
        .then((result) => serialiseResult(result, log))
        .finally(() => this.#executing.delete(address));
      this.#executing.set(address, payload);
    }
    return payload;
  }
}
