import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { job } from "../../database/job.ts";
import { pause } from "../../database/ticks.ts";
import type { Services } from "../../graphql/context.ts";
import { giveUpLeases, LEASE_SECONDS, takeLeases } from "./deliveries.ts";
import { Sender } from "./sender.ts";
import type { Delivery } from "./table.ts";

const ROUND_MS = 500;

/** Keeps a sender going for each webhook whose lease this server holds. Senders wait neither for it nor for each other. */
export class Dispatcher {
  readonly #id = randomUUID();
  /** By their webhook's key. */
  readonly #running = new Map<string, { sender: Sender; ended: Promise<void> }>();
  /** Those that have ended since the last round, whose progress isn't stored yet. */
  #ended: Sender[] = [];
  /** Null where it has to be read. Without webhooks, a round asks the database nothing. */
  #hasWebhooks: Promise<boolean> | null = null;
  #leasesEndAt = 0;
  readonly #send: (sender: Sender) => Promise<void>;

  constructor(
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    this.#send = job("send a webhook", (sender: Sender) => sender.run(), log);
    const { feed } = services.store;
    // Heard before any later commit can be sent, so none goes to a URL that has been taken away.
    feed.listen(({ revision, changes }) => {
      for (const { kind, recordId } of changes) {
        if (kind !== "WEBHOOK") continue;
        this.#hasWebhooks = null;
        const { sender } = this.#running.get(recordId) ?? {};
        if (sender && sender.revision < revision) sender.stop();
      }
    });
    feed.onErasure(() => this.#running.forEach(({ sender }) => sender.forgetCommits()));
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
      if (!this.#holdsLeases()) this.#stopAll();
    }
    this.#stopAll();
    await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    // They run out by themselves too, only later.
    if (this.#holdsLeases()) await giveUpLeases(db, this.#id).catch(() => undefined);
  }

  async #round(): Promise<void> {
    if (!(await this.#readHasWebhooks())) return;
    // A sender that ends while the leases are being read may have stored more than they show.
    const busy = new Set(this.#running.keys());
    const senders = [...this.#ended.splice(0), ...[...this.#running.values()].map(({ sender }) => sender)];
    const passed = Object.fromEntries(senders.map(({ version, passed }) => [version, passed]));
    const askedAt = performance.now();
    const leases = await takeLeases(this.services.store.db, this.#id, passed);
    // Another server may have had them in between.
    if (!this.#holdsLeases()) this.#stopAll();
    this.#leasesEndAt = askedAt + LEASE_SECONDS * 1000;

    const versions = new Set(leases.map(({ version }) => version));
    for (const { sender } of this.#running.values()) if (!versions.has(sender.version)) sender.stop();
    for (const lease of leases) if (lease.isDue && !busy.has(lease.webhookKey)) this.#start(lease);
  }

  #readHasWebhooks(): Promise<boolean> {
    return (this.#hasWebhooks ??= this.services.store.records.findAll("WEBHOOK", { enabled: true }, 1).then(
      (found) => found.length > 0,
      (error: unknown) => {
        this.#hasWebhooks = null;
        throw error;
      },
    ));
  }

  #start(lease: Delivery): void {
    const sender = new Sender(this.services, lease, () => this.#holdsLeases(), this.log);
    const ended = this.#send(sender).then(() => {
      this.#running.delete(lease.webhookKey);
      this.#ended.push(sender);
    });
    this.#running.set(lease.webhookKey, { sender, ended });
  }

  #holdsLeases(): boolean {
    return performance.now() < this.#leasesEndAt;
  }

  #stopAll(): void {
    for (const { sender } of this.#running.values()) sender.stop();
  }
}
