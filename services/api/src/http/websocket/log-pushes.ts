import { contextFor } from "../../graphql/context.ts";
import { executeEvent, serialiseResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Operation } from "../operations.ts";
import { Executions, StreamSubscriber } from "./stream-subscriber.ts";
import type { Peer, Subscriber } from "./subscriber.ts";

/** A commit, or a list or a task as one commit left it. */
interface LogEvent {
  revision: number;
  key?: string;
}

/** Pushes what follows the log. Each subscriber reads it from their own place, as fast as their socket takes it. */
export class LogPushes {
  readonly #executions = new Executions<Buffer>();

  constructor(private readonly endpoint: Endpoint) {}

  subscribe(peer: Peer, id: string, operation: Operation): Subscriber {
    const subscriber = new StreamSubscriber(peer, id, operation);
    return subscriber.serve<LogEvent>(this.endpoint.services, (event) =>
      subscriber.untilSent(async () => subscriber.trySend(await this.#payload(subscriber, event))),
    );
  }

  #payload(subscriber: Subscriber, event: LogEvent): Promise<Buffer> {
    const { services, log } = this.endpoint;
    return this.#executions.share(subscriber, `${event.revision} ${event.key}`, async () => {
      const context = contextFor(services, subscriber.peer.asker);
      return serialiseResult(await executeEvent(subscriber.operation, context, event), log);
    });
  }
}
