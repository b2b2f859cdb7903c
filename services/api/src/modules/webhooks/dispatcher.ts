import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { job } from "../../database/job.ts";
import { pause } from "../../database/ticks.ts";
import type { Services } from "../../graphql/context.ts";
import type { LoggedCommit } from "../../log/read.ts";
import { dueDeliveries, outdateSenders } from "./deliveries.ts";
import { giveUpLease, LEASE_SECONDS, takeLease } from "./lease.ts";
import { Sender } from "./sender.ts";
import type { Delivery } from "./table.ts";

const ROUND_MS = 500;

/** While this server holds the lease, keeps a sender going for each webhook. No sender waits for another. */
export class Dispatcher {
  readonly #id = randomUUID();
  /** By their webhook's key. */
  readonly #running = new Map<string, { sender: Sender; ended: Promise<void> }>();
  /** Null where it has to be read. Without webhooks, a round asks the database nothing. */
  #hasWebhooks: Promise<boolean> | null = null;
  #leaseEndsAt = 0;
  readonly #send: (sender: Sender) => Promise<void>;

  constructor(
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    this.#send = job("send a webhook", (sender: Sender) => sender.run(), log);
    const { feed } = services.store;
    feed.listen((commit) => this.#hear(commit));
    feed.onReset(() => {
      this.#hasWebhooks = null;
      this.#stopAll();
    });
  }

  async run(signal: AbortSignal): Promise<void> {
    const { db, database } = this.services.store;
    const round = job("look after the webhooks", () => this.#round(), this.log);
    while (await pause(ROUND_MS, signal)) {
      if (!database.writeHealth.block) await round();
      if (!this.#holdsLease()) this.#stopAll();
    }
    this.#stopAll();
    await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    // It runs out by itself too, only later.
    if (this.#holdsLease()) await giveUpLease(db, this.#id).catch(() => undefined);
  }

  #hear({ revision, changes }: LoggedCommit): void {
    for (const { kind, recordId } of changes) {
      if (kind !== "WEBHOOK") continue;
      this.#hasWebhooks = null;
      const { sender } = this.#running.get(recordId) ?? {};
      if (sender && sender.revision < revision) sender.stop();
    }
    if (this.#running.size === 0) return;
    // Each once, as a commit can have 100,000 changes, and there can be hundreds of senders.
    const distinct = [...new Map(changes.map((it) => [`${it.kind} ${it.projectId}`, it])).values()];
    for (const { sender } of this.#running.values()) sender.hear(distinct);
  }

  async #round(): Promise<void> {
    const { db } = this.services.store;
    if (!(await this.#readHasWebhooks())) return;
    const askedAt = performance.now();
    if (!(await takeLease(db, this.#id))) return void (this.#leaseEndsAt = 0);
    if (!this.#holdsLease()) {
      this.#stopAll();
      await outdateSenders(db);
    }
    this.#leaseEndsAt = askedAt + LEASE_SECONDS * 1000;

    // A sender that ends while the deliveries are being read may have stored more than they show.
    const busy = new Set(this.#running.keys());
    const due = await dueDeliveries(db);
    const versions = new Set(due.map(({ version }) => version));
    for (const { sender } of this.#running.values()) if (!versions.has(sender.version)) sender.stop();
    for (const delivery of due) if (!busy.has(delivery.webhookKey)) this.#start(delivery);
  }

  #readHasWebhooks(): Promise<boolean> {
    const { records } = this.services.store;
    return (this.#hasWebhooks ??= records.findAll("WEBHOOK", { enabled: true }, 1).then(
      (found) => found.length > 0,
      (error: unknown) => {
        this.#hasWebhooks = null;
        throw error;
      },
    ));
  }

  #start(delivery: Delivery): void {
    const sender = new Sender(this.services, delivery, () => this.#holdsLease(), this.log);
    const ended = this.#send(sender).then(() => void this.#running.delete(delivery.webhookKey));
    this.#running.set(delivery.webhookKey, { sender, ended });
  }

  #holdsLease(): boolean {
    return performance.now() < this.#leaseEndsAt;
  }

  #stopAll(): void {
    for (const { sender } of this.#running.values()) sender.stop();
  }
}
