import { contextFor } from "../../graphql/context.ts";
import { throughOutage } from "../../database/through-outage.ts";
import { executeEvent, formatResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { eventsFor, type Subscriber } from "./subscriber.ts";

/** A commit, or a list or a task as one commit left it. */
interface LogEvent {
  revision: number;
  key?: string;
}

/** Pushes what follows the log. Each subscriber reads it from their own place, as fast as their socket takes it. */
export class LogPushes {
  /** Subscribers who keep up reach an event together, and share its execution. */
  readonly #executing = new Map<string, Promise<Buffer>>();

  constructor(private readonly endpoint: Endpoint) {}

  async serve(subscriber: Subscriber): Promise<void> {
    const { outbox, signal } = subscriber;
    const events = await eventsFor<LogEvent>(this.endpoint.services, subscriber);
    if (signal.aborted) return;
    signal.addEventListener("abort", () => void events.return?.());
    for await (const event of events) {
      while (outbox.isFull) await outbox.room();
      const payload = await throughOutage(() => this.#payload(subscriber, event), signal);
      while (outbox.isFull) await outbox.room();
      if (signal.aborted) return;
      subscriber.send(payload);
    }
  }

  #payload({ key, operation, viewer }: Subscriber, event: LogEvent): Promise<Buffer> {
    const { services, log } = this.endpoint;
    const address = `${key} ${event.revision} ${event.key}`;
    let payload = this.#executing.get(address);
    if (!payload) {
      payload = executeEvent(operation, contextFor(services, viewer), event)
        .then((result) => Buffer.from(JSON.stringify(formatResult(result, log))))
        .finally(() => this.#executing.delete(address));
      this.#executing.set(address, payload);
    }
    return payload;
  }
}
