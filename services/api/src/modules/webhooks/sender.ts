import type { Logger } from "pino";
import type { Services } from "../../graphql/context.ts";
import { newestRevision, type ChangeHeader } from "../../log/read.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { attempt } from "./attempt.ts";
import { findDelivery, forgetFailures, recordFailure, recordSuccess } from "./deliveries.ts";
import { reasonToGiveUp, waitSeconds } from "./retries.ts";
import { switchOff } from "./switch-off.ts";
import type { Delivery, WebhookRecord } from "./table.ts";
import { interestOf, nextCommit } from "./waiting.ts";

/** Sends one webhook its commits in order, until an attempt fails or it is stopped. Then a new one has to start. */
export class Sender {
  /** Of the webhook, once that has been read. */
  revision = 0;
  readonly #stopping = new AbortController();
  #needs: ReturnType<typeof interestOf> | undefined;
  #wake = (): void => undefined;

  constructor(
    private readonly services: Services,
    private delivery: Delivery,
    private readonly holdsLease: () => boolean,
    private readonly log: Logger,
  ) {}

  get version(): string {
    return this.delivery.version;
  }

  /** Drops an attempt that is under way too. */
  stop(): void {
    this.#stopping.abort();
    this.#wake();
  }

  hear(changes: Pick<ChangeHeader, "kind" | "projectId">[]): void {
    if (this.#needs && changes.some(this.#needs)) this.#wake();
  }

  async run(): Promise<void> {
    const { store } = this.services;
    const webhook = await store.records.find("WEBHOOK", this.delivery.webhookKey);
    // A save may have come since the delivery was read, and this webhook doesn't go with that place in the log.
    if (!webhook?.enabled || (await findDelivery(store.db, webhook.id))?.version !== this.version) return;
    // So that a commit which isn't found isn't merely one that this server has yet to hear of.
    await store.feed.reach(await newestRevision(store.db));
    this.revision = webhook.revision;
    this.#needs = interestOf(store.kinds, webhook);

    while (!this.#stopping.signal.aborted) {
      const woken = new Promise<void>((resolve) => (this.#wake = resolve));
      // No further than the dispatcher has heard, which stops this sender at a change of its webhook.
      const commit = await nextCommit(store, webhook, [this.delivery.sentUpTo + 1, store.feed.applied]);
      if (commit) {
        if (!(await this.#send(webhook, commit))) return;
      } else if (this.delivery.failures > 0) {
        return forgetFailures(store.db, this.delivery);
      } else {
        await woken;
      }
    }
  }

  /** Resolves to whether to go on. */
  async #send(webhook: WebhookRecord, commit: ShownCommit): Promise<boolean> {
    const { db } = this.services.store;
    const { signal } = this.#stopping;
    const made = await attempt(this.services, webhook, commit, () => {
      // Another server may have taken over while this one was stalled, and sent later commits.
      if (!this.holdsLease()) this.stop();
      return signal;
    });
    if (made.error === null) {
      const stored = await recordSuccess(db, this.delivery, made);
      this.delivery = stored ?? this.delivery;
      return stored !== null;
    }
    if (signal.aborted) return false;

    const failing = await recordFailure(db, this.delivery, made, waitSeconds(this.delivery.failures, made));
    if (failing?.failures === 1)
      this.log.warn({ webhook: webhook.id }, `A webhook is failing: ${made.error}`);
    const reason = failing && reasonToGiveUp(failing, made);
    if (reason) {
      await switchOff(this.services, webhook, reason);
      this.log.error({ webhook: webhook.id }, `A webhook was switched off. ${reason}`);
    }
    return false;
  }
}
