import type { ReinsError } from "../errors.ts";
import {
  WatchConfigDocument,
  type AnswerFieldsFragment,
  type WatchConfigSubscriptionVariables,
} from "../generated/operations.ts";
import type { Subscriptions } from "../transport/subscriptions.ts";
import { toArmFields, type ArmFields } from "./arm-fields.ts";

type Pushed = ArmFields<AnswerFieldsFragment>;

interface WatchEvents {
  answered(fields: Pushed): void;
  /** Answers have stopped for now. */
  interrupted(error: ReinsError): void;
  /** The server refused or ended the subscription for good. */
  ended(error: ReinsError): void;
}

/** One scope's subscription, whose next answer can be waited for and asked for. */
export class Watch {
  /** Revisions aren't compared: after a restore from a backup, the right answer has a lower one. */
  latest: Pushed | undefined;
  /** Why `latest` isn't being kept up to date. */
  failure: ReinsError | undefined;

  readonly #subscribe: () => () => void;
  #unsubscribe: () => void;
  /** Whether the subscription has yet to give its first answer. */
  #isAsking = true;
  #waiting: (() => void)[] = [];

  constructor(subscriptions: Subscriptions, request: WatchConfigSubscriptionVariables, events: WatchEvents) {
    this.#subscribe = (): (() => void) =>
      subscriptions.add(WatchConfigDocument, request, {
        next: ({ effectiveConfig }) => {
          this.latest = toArmFields(effectiveConfig);
          this.#settle(undefined);
          events.answered(this.latest);
        },
        interrupted: (error) => {
          this.#settle(error);
          events.interrupted(error);
        },
        ended: (error) => {
          this.#settle(error);
          events.ended(error);
        },
      });
    this.#unsubscribe = this.#subscribe();
  }

  /** The latest answer, after waiting for the first. Rejects with `failure`. */
  async answer(): Promise<Pushed> {
    if (this.#isAsking) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (this.failure) throw this.failure;
    return this.latest as Pushed;
  }

  /**
   * Subscribes again, since a revision that changes nothing here brings no push. A query wouldn't do: the server
   * pushes only what differs from its own last push, so an edit that is undone at once could be missed for good.
   */
  askAgain(): Promise<Pushed> {
    if (!this.#isAsking && !this.failure) {
      this.#isAsking = true;
      this.#unsubscribe();
      this.#unsubscribe = this.#subscribe();
    }
    return this.answer();
  }

  stop(reason: ReinsError): void {
    this.#unsubscribe();
    this.#settle(this.failure ?? reason);
  }

  #settle(failure: ReinsError | undefined): void {
    this.failure = failure;
    this.#isAsking = false;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
