import type { Logger } from "pino";
import { ADMIN, type Viewer } from "../../core/access.ts";
import type { Services } from "../../graphql/context.ts";
import { followLog } from "../../log/follow.ts";
import type { LoggedCommit } from "../../log/read.ts";
import { visibleCommit, wantedKinds } from "../history/changes.ts";
import { attempt } from "./attempt.ts";
import { recordFailure, recordSuccess } from "./deliveries.ts";
import { reasonToGiveUp, waitSeconds } from "./retries.ts";
import { switchOff } from "./switch-off.ts";
import type { Delivery, WebhookRecord } from "./table.ts";

/** A project's webhook may be a customer's, so it reads what their token would. */
export function viewerOf({
  projectId: id,
  projectKey: key,
}: Pick<WebhookRecord, "projectId" | "projectKey">): Viewer {
  return id === null
    ? ADMIN
    : { ...ADMIN, role: "VIEWER", projects: [{ id, key: key ?? "" }], hidePrompts: true };
}

/** Sends one webhook its commits in order, until an attempt fails or it is stopped. Then a new one has to start. */
export class Sender {
  /** The last commit that it has sent, or had no need of. */
  passed: number;
  /** Of the webhook, once that has been read. */
  revision = 0;
  readonly #stopping = new AbortController();
  #isOutdated = false;

  constructor(
    private readonly services: Services,
    private delivery: Delivery,
    private readonly holdsLease: () => boolean,
    private readonly log: Logger,
  ) {
    this.passed = delivery.deliveredUpTo;
  }

  get version(): string {
    return this.delivery.version;
  }

  /** Drops an attempt that is under way too. */
  stop(): void {
    this.#stopping.abort();
  }

  /** Sends none of the commits that it has read so far. */
  forgetCommits(): void {
    this.#isOutdated = true;
  }

  async run(): Promise<void> {
    const { store } = this.services;
    const { signal } = this.#stopping;
    const webhook = await store.records.find("WEBHOOK", this.delivery.webhookKey);
    if (!webhook?.enabled) return;
    this.revision = webhook.revision;
    const [viewer, kinds] = [viewerOf(webhook), wantedKinds(store.kinds, webhook)];

    for await (const page of followLog(store, this.passed, signal, { acrossRestores: true })) {
      for (const logged of page) {
        if (signal.aborted || this.#isOutdated) return;
        const commit = visibleCommit(store.kinds, viewer, logged);
        const changes = commit.changes.filter(({ kind }) => kinds.includes(kind));
        if (changes.length > 0 && !(await this.#send(webhook, { ...commit, changes }))) return;
        this.passed = logged.revision;
      }
    }
  }

  /** Resolves to whether to go on. */
  async #send(webhook: WebhookRecord, commit: LoggedCommit): Promise<boolean> {
    const { db } = this.services.store;
    const { signal } = this.#stopping;
    // Another server may have taken over while this one was stalled, and sent later commits.
    if (!this.holdsLease()) return false;
    const made = await attempt(this.services, webhook, commit, signal);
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
