import type { Logger } from "pino";
import { collectDefaultMetrics, Counter, Gauge, Registry } from "prom-client";
import { WRITE_BLOCKS } from "./database/failures.ts";
import type { Store } from "./log/store.ts";

interface CacheCounts {
  hits: number;
  misses: number;
}

/** Plain numbers that the parts of the server keep anyway, so that counting costs a request nothing. */
export interface Tallies {
  caches: Record<"answers" | "layers", CacheCounts>;
  audience: { sockets: number; subscriptions: number };
  errorsByCode: Record<string, number>;
}

type Reading = number | [labels: Record<string, string>, value: number][];

const STATUS_MS = 60_000;

/** Shows how the server is doing, to Prometheus and in the log. Nothing here comes from a user's data. */
export class Metrics {
  readonly registry = new Registry();
  #commits = 0;
  #resets = 0;

  constructor(
    private readonly store: Store,
    private readonly tallies: Tallies,
  ) {
    const { feed, database, budget } = store;
    const { caches, audience, errorsByCode } = tallies;
    feed.listen(() => this.#commits++);
    feed.onReset(() => this.#resets++);
    collectDefaultMetrics({ register: this.registry });

    const ofCaches = (count: keyof CacheCounts) => (): Reading =>
      Object.entries(caches).map(([cache, counts]) => [{ cache }, counts[count]]);
    this.#add("cache_hits_total", "Reads that a cache answered.", ofCaches("hits"), ["cache"]);
    this.#add("cache_misses_total", "Reads that a cache couldn't answer.", ofCaches("misses"), ["cache"]);
    this.#add("commits_total", "Commits applied, whichever server made them.", () => this.#commits);
    this.#add("revision", "The last revision applied.", () => feed.applied);
    this.#add("log_lag_commits", "Commits known of, but not applied.", () => feed.newest - feed.applied);
    this.#add(
      "log_lag_seconds",
      "Time since it was known to be caught up.",
      () => feed.freshness.lagMs / 1000,
    );
    this.#add("log_resets_total", "Times it started afresh, as after a restore.", () => this.#resets);
    this.#add("database_up", "1 while the database answers.", () => Number(database.isReachable));
    const blocks = (): Reading =>
      Object.keys(WRITE_BLOCKS).map((block) => [
        { cause: block.replaceAll(/\W/g, "_") },
        Number(block === database.writeHealth.block),
      ]);
    this.#add("database_writes_blocked", "1 while this keeps writes from being stored.", blocks, ["cause"]);
    this.#add("database_waiting", "Reads and writes that wait for a connection.", () => this.#waiting);
    this.#add("budget_bytes", "The memory that all callers may hold.", () => budget.server.limit);
    this.#add("budget_held_bytes", "The memory that they hold.", () => budget.server.held);
    this.#add("sockets", "Open WebSockets.", () => audience.sockets);
    this.#add("subscriptions", "Open subscriptions.", () => audience.subscriptions);
    const errors = (): Reading => Object.entries(errorsByCode).map(([code, count]) => [{ code }, count]);
    this.#add("errors_total", "GraphQL errors sent.", errors, ["code"]);
  }

  /** Logs the totals once a minute, unless nothing has moved. Returns the stop, which logs them a last time. */
  startLogging(log: Logger): () => void {
    let logged = JSON.stringify(this.#status);
    const report = (): void => {
      const status = this.#status;
      const text = JSON.stringify(status);
      if (text !== logged) log.info({ ...status, lagMs: this.store.feed.freshness.lagMs }, "Status");
      logged = text;
    };
    const timer = setInterval(report, STATUS_MS);
    return () => {
      clearInterval(timer);
      report();
    };
  }

  get #status(): object {
    const { caches, audience, errorsByCode: errors } = this.tallies;
    const { applied, newest } = this.store.feed;
    return {
      caches,
      ...audience,
      commits: this.#commits,
      revision: applied,
      lagCommits: newest - applied,
      errors,
    };
  }

  get #waiting(): number {
    const { readers, writers } = this.store.database;
    return readers.waitingCount + (writers === readers ? 0 : writers.waitingCount);
  }

  /** A counter if its name ends as Prometheus wants a counter's to, and else a gauge. */
  #add(name: string, help: string, read: () => Reading, labelNames: string[] = []): void {
    const Metric = name.endsWith("_total") ? Counter : Gauge;
    new Metric({
      name: `reins_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      collect(this: Counter | Gauge) {
        const reading = read();
        this.reset();
        if (typeof reading === "number") this.inc(reading);
        else for (const [labels, value] of reading) this.inc(labels, value);
      },
    });
  }
}
