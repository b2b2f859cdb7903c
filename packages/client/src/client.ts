import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Agent, SettingsOf } from "@reins/agent-defs";
import { CacheFile } from "./cache-file/cache-file.ts";
import { ConfigCache } from "./configs/config-cache.ts";
import { deepFreeze } from "./configs/deep-freeze.ts";
import { OwnWrites } from "./configs/own-writes.ts";
import type { Config, Reader, Scope, UnknownSettings } from "./configs/types.ts";
import type { Connection } from "./connection.ts";
import { clientClosed, type ReinsError } from "./errors.ts";
import { followChanges } from "./log/follow-changes.ts";
import { listRecords } from "./log/list-records.ts";
import type { ChangesOptions, Commit, Records, RecordsOptions } from "./log/types.ts";
import { RunQueue, type QueueStatus } from "./queue/run-queue.ts";
import type { QueueOptions } from "./queue/waiting-runs.ts";
import { performRun } from "./runs/perform-run.ts";
import { Recorder } from "./runs/recorder.ts";
import type {
  RecordedRunFunction,
  RecordedRunScope,
  RunFunction,
  RunReference,
  RunScope,
  Scores,
} from "./runs/types.ts";
import { toEndpoint, type EndpointOptions } from "./transport/endpoint.ts";
import { post, type Document } from "./transport/http.ts";
import { pause } from "./transport/retry.ts";
import { announce } from "./workers/presence.ts";
import { typedSettings } from "./workers/typed-settings.ts";
import type { RegisterArguments, RegisterOptions, Worker } from "./workers/types.ts";

const CLOSING_GRACE_MS = 5000;
const ANY_AGENT: Reader<UnknownSettings> = { id: "", toSettings: deepFreeze };

export interface ClientOptions extends EndpointOptions, QueueOptions {
  /** How many configurations are kept in memory and up to date. 500 unless given, and 1,000 at most. */
  cacheSize?: number;
  /** A file that keeps the configurations that were read, without secrets, for starting while the server is away. */
  cacheFile?: string;
  /** Hears of failures that no call can throw, such as a missed heartbeat. By default they go to stderr. */
  onError?: (error: ReinsError) => void;
}

/** Makes a client. It connects when it is first used. */
export function createClient(options: ClientOptions = {}): Client {
  return new Client(options);
}

export class Client {
  readonly #closing = new AbortController();
  readonly #closed = new AbortController();
  readonly #connection: Connection;
  readonly #cache: ConfigCache;
  readonly #queue: RunQueue;
  readonly #recorder: Recorder;
  readonly #runs = new Set<Promise<unknown>>();

  constructor({
    cacheSize,
    cacheFile,
    onError = ({ message }): void => console.warn(message),
    ...options
  }: ClientOptions) {
    const endpoint = toEndpoint(options);
    // Apart from the caller, so that a listener which throws can't stop a loop or replace a run's result.
    const report = (error: ReinsError): void => queueMicrotask(() => onError(error));
    this.#connection = {
      endpoint,
      report,
      writes: new OwnWrites(endpoint, this.#closing.signal),
      cacheFile: cacheFile ? new CacheFile(cacheFile, endpoint.url, report) : undefined,
      closing: this.#closing.signal,
      closed: this.#closed.signal,
    };
    // Every run and request listens to these.
    setMaxListeners(0, this.#closing.signal, this.#closed.signal);
    this.#cache = new ConfigCache(this.#connection, cacheSize);
    this.#queue = new RunQueue(this.#connection, options, onError);
    this.#recorder = new Recorder(this.#connection, this.#cache, this.#queue);
  }

  /** The scope's configuration. After the first read it comes from memory, where the server keeps it fresh. */
  config(scope: Scope = {}): Promise<Config> {
    return this.#cache.read(scope, ANY_AGENT);
  }

  /** Starts a run, holds its task while `work` goes on, and records how it ended. Settles as `work` does. */
  run<Result>(scope: RunScope, work: RunFunction<UnknownSettings, Result>): Promise<Result> {
    return this.#track(performRun(this.#connection, scope, ANY_AGENT, work));
  }

  /** A run that needs no server to start, and holds no task. Settles as `work` does, and is recorded afterwards. */
  recordRun<Result>(
    scope: RecordedRunScope,
    work: RecordedRunFunction<UnknownSettings, Result>,
  ): Promise<Result> {
    return this.#track(this.#recorder.record(scope, ANY_AGENT, work));
  }

  /** Scores a run of either kind. For one that this client hasn't sent yet it resolves at once, and they go with it. */
  scoreRun(run: RunReference, scores: Scores): Promise<void> {
    return this.#recorder.score(run, scores);
  }

  /** Sends the runs in the queue now, and waits for that: for the client's `timeoutMs`, unless given. */
  async flush({ timeoutMs = this.#connection.endpoint.timeoutMs } = {}): Promise<QueueStatus> {
    await this.#queue.flush(timeoutMs);
    return this.#queue.status;
  }

  /** How many runs wait to be recorded, and how many were dropped. */
  queueStatus(): QueueStatus {
    return this.#queue.status;
  }

  /** Registers an agent that is defined in code, and sends its heartbeats from then on. */
  register<A extends Agent>(agent: A, ...options: RegisterArguments<A>): Promise<Worker<SettingsOf<A>>>;
  async register(agent: Agent, options: RegisterOptions = {}): Promise<Worker<UnknownSettings>> {
    const toSettings = typedSettings(agent, options.deployment);
    const presence = await announce(this.#connection, agent, options);
    const reader = { id: randomUUID(), pinned: presence, toSettings };
    return {
      key: agent.key,
      get version() {
        return presence.version;
      },
      get warnings() {
        return presence.warnings;
      },
      config: (scope = {}) => this.#cache.read(scope, reader),
      run: (scope, work) => this.#track(performRun(this.#connection, scope, reader, work)),
      recordRun: (scope, work) => this.#track(this.#recorder.record(scope, reader, work)),
      close: () => presence.stop(),
    };
  }

  /** Lists the stored records at one revision, from which `changes` can go on. It waits out an outage. */
  records(options: RecordsOptions = {}): Promise<Records> {
    return listRecords(this.#connection, options);
  }

  /** Follows the log: whole commits, in order, with none missed or repeated through any outage. */
  changes(options: ChangesOptions = {}): AsyncGenerator<Commit, void> {
    return followChanges(this.#connection, options);
  }

  /** Sends any query or mutation, once. A refused write doesn't throw: check its payload's `errors`. */
  async request<Result = unknown, Variables = Record<string, unknown>>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Result> {
    try {
      return await post(this.#connection.endpoint, document, variables, this.#closed.signal);
    } finally {
      // Also after a failure, which may have lost only the answer. A query with this word costs one needless check.
      if (/\bmutation\b/.test(document.toString())) this.#connection.writes.note();
    }
  }

  /** Aborts its runs, gives them and the queue five seconds, ends every timer and socket, and saves the cache file. */
  async close(): Promise<void> {
    this.#closing.abort(clientClosed());
    const saved = this.#connection.cacheFile?.close();
    const flushed = Promise.allSettled(this.#runs).then(() => this.#queue.flush(CLOSING_GRACE_MS));
    // The queue starts at once too, as a run that ignores its signal would use up the time.
    void this.#queue.flush(CLOSING_GRACE_MS);
    await Promise.race([flushed, pause(CLOSING_GRACE_MS, this.#closed.signal)]);
    this.#closed.abort(clientClosed());
    await saved;
  }

  async #track<Result>(run: Promise<Result>): Promise<Result> {
    this.#runs.add(run);
    try {
      return await run;
    } finally {
      this.#runs.delete(run);
    }
  }
}
