import { randomUUID } from "node:crypto";
import { CatalogReader, watchCatalog, type CatalogOptions, type Problem } from "@reins/agent-defs/internal";
import type { Logger } from "pino";
import { isDatabaseUnavailable, unwrapQueryError } from "../../database/failures.ts";
import type { WriteContext } from "../../log/change-set.ts";
import { renewReplica, retireReplica } from "./replicas.ts";
import { storeCatalog, storedKeyHolders } from "./store-catalog.ts";

const RETRY_MS = 1000;
const RENEW_MS = 2000;

/** Keeps the stored blueprints in step with the catalog folders. */
export class LiveCatalog {
  problems: Problem[] = [];
  agentCount = 0;

  readonly #replicaId = randomUUID();
  readonly #reader: CatalogReader;
  #renewedAt = 0;
  #watcher: { close(): Promise<void> } | undefined;
  #syncing: Promise<void> = Promise.resolve();
  #isWaiting = false;
  #syncIsQueued = false;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Omit<WriteContext, "viewer">,
    private readonly options: CatalogOptions,
    private readonly log: Logger,
  ) {
    this.#reader = new CatalogReader(options);
  }

  /** Watches first, so that an edit made during the first load isn't missed. */
  async start(): Promise<void> {
    this.#watcher = await watchCatalog(
      this.options.folders,
      () => this.reload(),
      (error) =>
        this.log.warn({ err: error }, "Couldn't watch a catalog folder. Edits to it may need a restart."),
    );
    const firstSync = this.#syncing.then(() => this.#sync());
    this.#syncing = firstSync.catch(() => undefined);
    await firstSync;
  }

  async stop(): Promise<void> {
    await this.#watcher?.close();
    await this.#syncing;
    clearTimeout(this.#retry);
    // Without the database this server's files lapse by themselves, a little later.
    await retireReplica(this.services.store.db, this.#replicaId).catch(() => undefined);
  }

  /** Keeps this server's files alive, as a worker does its version, and notices when another server has gone. */
  async keepAlive(): Promise<void> {
    const { database, db } = this.services.store;
    if (!database.isShared || Date.now() - this.#renewedAt < RENEW_MS) return;
    this.#renewedAt = Date.now();
    if (!(await renewReplica(db, this.#replicaId))) this.reload();
  }

  /** One sync runs at a time, and all the edits made meanwhile share the next. */
  reload(): void {
    if (this.#syncIsQueued) return;
    this.#syncIsQueued = true;
    clearTimeout(this.#retry);
    this.#syncing = this.#syncing.then(async () => {
      this.#syncIsQueued = false;
      try {
        const known = new Set(this.problems.map((problem) => JSON.stringify(problem)));
        await this.#sync();
        this.#isWaiting = false;
        for (const { message, ...where } of this.problems.filter((it) => !known.has(JSON.stringify(it)))) {
          this.log.warn(where, message);
        }
      } catch (error) {
        if (isDatabaseUnavailable(error)) {
          if (!this.#isWaiting) this.log.warn("The catalog will be reloaded once the database can store it.");
          this.#isWaiting = true;
          this.#retry = setTimeout(() => this.reload(), RETRY_MS);
        } else {
          this.log.error({ err: unwrapQueryError(error) }, "Couldn't reload the catalog.");
        }
      }
    });
  }

  async #sync(): Promise<void> {
    const catalog = await this.#reader.load(await storedKeyHolders(this.services.store));
    // Before the commit, so that whoever it wakes finds the problems that go with it.
    this.problems = catalog.problems;
    this.agentCount = catalog.agents.length;
    this.problems = [...catalog.problems, ...(await storeCatalog(this.services, this.#replicaId, catalog))];
  }
}
