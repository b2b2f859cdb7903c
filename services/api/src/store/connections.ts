import type { Socket } from "node:net";
import pg from "pg";
import type { Logger } from "pino";
import { DatabaseUnavailable, describeFailure } from "./failures.ts";
import { PATIENCE_TICKS, TICK_MS } from "./ticks.ts";

interface PoolOptions extends pg.PoolConfig {
  /** A connection in use that stays silent for this long is frozen, and is dropped. */
  silenceMs: number;
}

/** A broken connection also fails its query, or just leaves the pool. Unheard, the event would end the process. */
function ignoreErrorEvent(): void {}

function socketOf(client: pg.Client | pg.PoolClient): Socket {
  return (client as pg.Client).connection.stream as Socket;
}

/**
 * All of a server's connections to PostgreSQL. A frozen database raises no error, so once the probes have gone
 * unanswered for a while, every statement under way is failed, and no other is tried until a probe gets through.
 */
export class Connections {
  readonly #pools: pg.Pool[] = [];
  readonly #probes: pg.Pool[] = [];
  /** With the time at which each last received anything. */
  readonly #clients = new Map<pg.Client, number>();
  #silentTicks = 0;
  #lastFailure: unknown;
  #ticker: NodeJS.Timeout | undefined;

  constructor(private readonly log: Logger) {}

  get isReachable(): boolean {
    return this.#silentTicks < PATIENCE_TICKS;
  }

  pool(options: PoolOptions): pg.Pool {
    const pool = this.#createPool(options, () => this.isReachable);
    this.#pools.push(pool);
    return pool;
  }

  /** A pool that keeps trying through an outage. Its owner must use it more than once a second. */
  probe(options: PoolOptions): pg.Pool {
    const pool = this.#createPool(options, () => true);
    this.#probes.push(pool);
    return pool.on("release", (error) => {
      if (error) this.#lastFailure = error;
      else this.#heard();
    });
  }

  /** Starts the deadlines, which a long migration mustn't be held to. */
  watch(): void {
    this.#ticker = setInterval(() => {
      if (++this.#silentTicks !== PATIENCE_TICKS) return;
      const cause = this.#lastFailure ? describeFailure(this.#lastFailure) : "it doesn't answer";
      this.log.warn(`Lost the database, and will keep trying: ${cause}`);
      this.#dropAll();
    }, TICK_MS);
  }

  /** Waits for the work under way, but not for a probe. */
  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
    clearInterval(this.#ticker);
    for (const probe of this.#probes) void probe.end();
    this.#dropAll();
  }

  #dropAll(): void {
    for (const client of this.#clients.keys()) socketOf(client).destroy();
  }

  /** What froze one connection, such as a failover or a firewall, has likely frozen all that are as silent. */
  #dropSilent(silenceMs: number): void {
    for (const [client, heardAt] of this.#clients) {
      if (Date.now() - heardAt >= silenceMs) socketOf(client).destroy();
    }
  }

  #heard(): void {
    if (!this.isReachable) this.log.info("The database can be reached again.");
    this.#silentTicks = 0;
    this.#lastFailure = undefined;
  }

  #createPool({ silenceMs, ...config }: PoolOptions, mayConnect: () => boolean): pg.Pool {
    const clients = this.#clients;
    const failed = (error: Error): void => void (this.#lastFailure = error);
    class Client extends pg.Client {
      // A pool only uses the form with a callback.
      override connect(): Promise<pg.Client>;
      override connect(done: (error: Error) => void): void;
      override connect(done?: (error: Error) => void): Promise<pg.Client> | void {
        if (!mayConnect()) return process.nextTick(() => done?.(new DatabaseUnavailable()));
        clients.set(this, Date.now());
        this.on("error", ignoreErrorEvent).once("end", () => clients.delete(this));
        super.connect((error: Error) => {
          if (error) failed(error);
          done?.(error);
        });
      }
    }
    return new pg.Pool({ ...config, Client })
      .on("error", ignoreErrorEvent)
      .on("connect", (client) => {
        const socket = socketOf(client).on("data", () => clients.set(client as pg.Client, Date.now()));
        socket.on("timeout", () => {
          socket.destroy();
          this.#dropSilent(silenceMs);
        });
      })
      .on("acquire", (client) => socketOf(client).setTimeout(this.#ticker ? silenceMs : 0))
      .on("release", (_error, client) => socketOf(client).setTimeout(0));
  }
}
