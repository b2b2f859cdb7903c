import { explained, type ReinsError, type ReportError } from "../errors.ts";
import type { Endpoint } from "./endpoint.ts";
import { fromGraphqlErrors, isOutage, unreachable, type GraphqlError } from "./failures.ts";
import type { Document } from "./http.ts";
import { backoffMs } from "./retry.ts";
import { openSocket, type Socket } from "./socket.ts";

export interface Listener<Result> {
  next(result: Result): void;
  /** Results have stopped for now. The subscription will be made again. */
  interrupted(error: ReinsError): void;
  /** The server refused or ended the subscription for good. */
  ended(error: ReinsError): void;
}

interface Subscription {
  payload: { query: string; variables: Record<string, unknown> };
  listener: Listener<unknown>;
  failures: number;
  /** Ends the current attempt, or the wait for the next. */
  cancel?: () => void;
}

/** Keeps subscriptions going on one socket, through any number of outages. */
export class Subscriptions {
  readonly #endpoint: Endpoint;
  readonly #report: ReportError;
  readonly #all = new Set<Subscription>();
  #socket: Socket | undefined;
  #ready = false;
  #lostWith: ReinsError | undefined;
  #failures = 0;
  #reconnection: NodeJS.Timeout | undefined;
  #reportedCode: string | undefined;

  constructor(endpoint: Endpoint, report: ReportError) {
    this.#endpoint = endpoint;
    this.#report = report;
  }

  /** Why the last socket was lost, for as long as others are being tried. */
  get lostWith(): ReinsError | undefined {
    return this.#lostWith;
  }

  /** Returns a function that unsubscribes. */
  add<Result, Variables extends Record<string, unknown>>(
    document: Document<Result, Variables>,
    variables: Variables,
    listener: Listener<Result>,
  ): () => void {
    const subscription = { payload: { query: document.toString(), variables }, listener, failures: 0 };
    this.#all.add(subscription);
    if (this.#ready) this.#start(subscription);
    else this.#connect();
    return () => this.#remove(subscription);
  }

  close(): void {
    for (const subscription of this.#all) this.#remove(subscription);
    clearTimeout(this.#reconnection);
    this.#socket?.close();
  }

  #remove(subscription: Subscription): void {
    this.#all.delete(subscription);
    subscription.cancel?.();
  }

  #connect(): void {
    clearTimeout(this.#reconnection);
    this.#socket ??= openSocket(this.#endpoint, {
      ready: () => {
        this.#ready = true;
        this.#lostWith = undefined;
        for (const subscription of this.#all) this.#start(subscription);
      },
      lost: (error) => this.#reconnectLater(error),
    });
  }

  #reconnectLater(error: ReinsError): void {
    this.#socket = undefined;
    this.#ready = false;
    this.#lostWith = undefined;
    for (const subscription of this.#all) {
      subscription.cancel?.();
      subscription.listener.interrupted(error);
    }
    if (this.#all.size === 0) return;
    this.#lostWith = error;
    this.#reconnection = setTimeout(() => this.#connect(), backoffMs(this.#failures++)).unref();
    this.#reportOnce(error);
  }

  #start(subscription: Subscription): void {
    let current = true;
    const fail = (error: ReinsError): void => {
      if (!current) return;
      subscription.cancel?.();
      this.#onFailure(subscription, error);
    };
    const failWith = (errors: readonly GraphqlError[]): void =>
      fail(fromGraphqlErrors(this.#endpoint, errors));

    const unsubscribe = this.#socket?.subscribe(subscription.payload, {
      next: ({ data, errors }) => {
        if (errors?.length) return failWith(errors);
        if (!current) return;
        this.#failures = subscription.failures = 0;
        this.#reportedCode = undefined;
        subscription.listener.next(data);
      },
      error: (cause) => (Array.isArray(cause) ? failWith(cause) : fail(unreachable(this.#endpoint, cause))),
      complete: () => fail(unreachable(this.#endpoint, "it ended the subscription")),
    });
    subscription.cancel = (): void => {
      current = false;
      unsubscribe?.();
    };
  }

  #onFailure(subscription: Subscription, error: ReinsError): void {
    if (!isOutage(error)) {
      this.#all.delete(subscription);
      return subscription.listener.ended(error);
    }
    const nextAttempt = setTimeout(
      () => this.#start(subscription),
      backoffMs(subscription.failures++),
    ).unref();
    subscription.cancel = (): void => clearTimeout(nextAttempt);
    subscription.listener.interrupted(error);
    if (this.#all.has(subscription)) this.#reportOnce(error);
  }

  #reportOnce(error: ReinsError): void {
    if (error.code === this.#reportedCode) return;
    this.#reportedCode = error.code;
    this.#report(explained("Configurations are stale until Reins answers again.", error));
  }
}
