import { EventEmitter } from "node:events";
import type pg from "pg";
import type { Logger } from "pino";
import { describeFailure, writeBlockOf, type WriteBlock } from "./failures.ts";
import { pause } from "./ticks.ts";

const RETRY_MS = 1000;

/**
 * Whether the database can store writes. After one has failed for a full disk or the like, `probe` is tried until
 * it succeeds, as a server that has left its load balancer gets no write that could show the recovery.
 */
export class WriteHealth extends EventEmitter<{ recovered: [newestRevision: number] }> {
  readonly #stopping = new AbortController();
  #block: WriteBlock | null = null;
  #probing: Promise<void> | undefined;

  constructor(
    private readonly log: Logger,
    private readonly probe: () => Promise<number>,
  ) {
    super();
  }

  /** Null while writes can be stored. */
  get block(): WriteBlock | null {
    return this.#block;
  }

  /** Hears of every statement that fails on the pool, so also of heartbeats, which make no commit. */
  watch(pool: pg.Pool): void {
    pool.on("connect", (client) => {
      (client as pg.Client).connection.on("errorMessage", (error: unknown) => this.report(error));
    });
  }

  report(error: unknown): void {
    const block = writeBlockOf(error);
    if (!block || this.#stopping.signal.aborted) return;
    const wasBlocked = this.#block !== null;
    if (block !== this.#block) this.log.error(`Writes can't be stored (${block}): ${describeFailure(error)}`);
    this.#block = block;
    if (!wasBlocked) this.#probing = this.#probeUntilRecovered();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#probing;
  }

  async #probeUntilRecovered(): Promise<void> {
    while (await pause(RETRY_MS, this.#stopping.signal)) {
      const revision = await this.probe().catch(() => null);
      if (revision === null) continue;
      this.#block = null;
      this.log.info("Writes can be stored again.");
      this.emit("recovered", revision);
      return;
    }
  }
}
