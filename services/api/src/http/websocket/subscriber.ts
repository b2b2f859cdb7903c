import { createSourceEventStream } from "graphql";
import type { Viewer } from "../../core/access.ts";
import { contextFor, type Services } from "../../graphql/context.ts";
import { schema } from "../../modules/index.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import type { Outbox } from "./outbox.ts";

/** One subscription on one socket. */
export interface Subscriber {
  /** Equal for subscribers who must get the same answers: the same operation, variables and rights. */
  key: string;
  operation: Operation;
  viewer: Viewer;
  outbox: Outbox;
  send(payload: Buffer): void;
  /** Fires when they leave. */
  signal: AbortSignal;
}

/** The events of the operation's root field, before anything is selected from them. */
export async function eventsFor<Event>(
  services: Services,
  { operation: { document, operationName, variableValues }, viewer }: Subscriber,
): Promise<AsyncIterableIterator<Event>> {
  // It reads for as long as it lasts, so each read has a budget of its own.
  const contextValue = { ...contextFor(services, viewer), store: services.store };
  const events = await createSourceEventStream({
    schema,
    document,
    operationName,
    variableValues,
    contextValue,
  });
  if (Symbol.asyncIterator in events) return events as AsyncIterableIterator<Event>;
  throw new InvalidOperation(events.errors ?? []);
}
