import type { Socket } from "node:net";
import pg from "pg";
import type { Logger } from "pino";
import { DatabaseUnavailable, describeFailure } from "../failures.ts";
import { PATIENCE_TICKS, TICK_MS } from "../ticks.ts";

interface PoolOptions extends pg.PoolConfig {
  /** A connection in use that stays silent for this long is frozen, and is dropped. */
  silenceMs: number;
}

interface Activity {
  allowedMs: number;
  bytesRead: number;
  silentMs: number;
  /** How much of that silence it has been in use for. Null while it isn't. */
  waitedMs: number | null;
}

/** For the connections that follow the log, whose statements wait for nothing. */
export const PROMPT = { max: 1, silenceMs: 5000, connectionTimeoutMillis: 5000 };

/** Connections that froze together heard their last bytes at slightly different times. */
const SAME_MOMENT_MS = 1000;

/** A broken connection also fails its query, or just leaves the pool. Unheard, the event would end the process. */
function ignoreErrorEvent(): void {}

function socketOf(client: pg.ClientBase): Socket {
  return (client as pg.Client).connection.stream as Socket;
}

/**
 * All of a server's connections to one URL. A frozen database raises no error, so once the probes have gone
 * unanswered for a while, every statement under way is failed, and no other is tried until a probe gets through.
 */
export class Connections {
  readonly #pools: pg.Pool[] = [];
  readonly #probes: pg.Pool[] = [];
  readonly #clients = new Map<pg.ClientBase, Activity>();
  #unansweredTicks = 0;
  #isAbandoned = false;
  #lastFailure: unknown;
  #ticker: NodeJS.Timeout | undefined;

  constructor(
    /** What the log calls the other end. */
    private readonly subject: string,
    private readonly log: Logger,
    private readonly BaseClient: typeof pg.Client = pg.Client,
  ) {}

  get isReachable(): boolean {
    return !this.#isAbandoned && this.#unansweredTicks < PATIENCE_TICKS;
  }

  pool(options: PoolOptions): pg.Pool {
    const pool = this.#createPool(options, () => this.isReachable);
    this.#pools.push(pool);
    return pool;
  }

  /** A pool that keeps trying through an outage. Its owner must use it more than once a second. */
  probe(options: PoolOptions): pg.Pool {
    const pool = this.#createPool(options, () => !this.#isAbandoned);
    this.#probes.push(pool);
    return pool.on("release", (error) => {
      this.#lastFailure = error;
      if (error || this.#isAbandoned) return;
      if (!this.isReachable) this.log.info(`Reached ${this.subject} again.`);
      this.#unansweredTicks = 0;
    });
  }

  /** Starts the deadlines, which a long migration mustn't be held to. */
  watch(): void {
    this.#ticker = setInterval(() => {
      this.#dropFrozen();
      if (++this.#unansweredTicks !== PATIENCE_TICKS) return;
      const cause = this.#lastFailure ? describeFailure(this.#lastFailure) : "it doesn't answer";
      this.log.warn(`Lost ${this.subject}, and will keep trying: ${cause}`);
      this.#dropSilentFor(0);
    }, TICK_MS);
  }

  /** Drops every connection, and makes no other. */
  abandon(): void {
    this.#isAbandoned = true;
    clearInterval(this.#ticker);
    this.#dropSilentFor(0);
  }

  /** Waits for the work under way, but not for a probe. */
  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
    clearInterval(this.#ticker);
    for (const probe of this.#probes) void probe.end();
    this.#dropSilentFor(0);
  }

  #dropFrozen(): void {
    let frozenMs = Infinity;
    for (const [client, activity] of this.#clients) {
      const { bytesRead } = socketOf(client);
      activity.silentMs = bytesRead === activity.bytesRead ? activity.silentMs + TICK_MS : 0;
      activity.bytesRead = bytesRead;
      if (activity.waitedMs === null) continue;
      activity.waitedMs = Math.min(activity.waitedMs + TICK_MS, activity.silentMs);
      if (activity.waitedMs >= activity.allowedMs) frozenMs = Math.min(frozenMs, activity.allowedMs);
    }
    // What froze one connection, such as a failover or a firewall, has likely frozen all that are as silent.
    this.#dropSilentFor(frozenMs - SAME_MOMENT_MS);
  }

  #dropSilentFor(milliseconds: number): void {
    for (const [client, { silentMs }] of this.#clients) {
      if (silentMs >= milliseconds) socketOf(client).destroy();
    }
  }

  #createPool({ silenceMs, ...config }: PoolOptions, mayConnect: () => boolean): pg.Pool {
    const clients = this.#clients;
    const failed = (error: Error): void => void (this.#lastFailure = error);
    const Base = this.BaseClient;
    class Client extends Base {
      override connect(): Promise<pg.Client>;
      override connect(done: (error: Error) => void): void;
      /** A pool only uses the form with a callback. */
      override connect(done?: (error: Error) => void): Promise<pg.Client> | void {
        if (!mayConnect()) return process.nextTick(() => done?.(new DatabaseUnavailable()));
        clients.set(this, { allowedMs: silenceMs, bytesRead: 0, silentMs: 0, waitedMs: null });
        this.on("error", ignoreErrorEvent).once("end", () => clients.delete(this));
        super.connect((error: Error) => {
          if (error) failed(error);
          done?.(error);
        });
      }
    }
    function setWaited(client: pg.ClientBase, waitedMs: number | null): void {
      const activity = clients.get(client);
      if (activity) activity.waitedMs = waitedMs;
    }
    return new pg.Pool({ ...config, Client })
      .on("error", ignoreErrorEvent)
      .on("acquire", (client) => setWaited(client, 0))
      .on("release", (_error, client) => setWaited(client, null));
  }
}
