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
import { performRun } from "./runs/perform-run.ts";
import type { RunFunction, RunScope } from "./runs/types.ts";
import { toEndpoint, type EndpointOptions } from "./transport/endpoint.ts";
import { post, type Document } from "./transport/http.ts";
import { pause } from "./transport/retry.ts";
import { announce } from "./workers/presence.ts";
import { typedSettings } from "./workers/typed-settings.ts";
import type { RegisterArguments, RegisterOptions, Worker } from "./workers/types.ts";

const CLOSING_GRACE_MS = 5000;
const ANY_AGENT: Reader<UnknownSettings> = { id: "", toSettings: deepFreeze };

export interface ClientOptions extends EndpointOptions {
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
  }

  /** The scope's configuration. After the first read it comes from memory, where the server keeps it fresh. */
  config(scope: Scope = {}): Promise<Config> {
    return this.#cache.read(scope, ANY_AGENT);
  }

  /** Starts a run, holds its task while `work` goes on, and records how it ended. Settles as `work` does. */
  run<Result>(scope: RunScope, work: RunFunction<UnknownSettings, Result>): Promise<Result> {
    return this.#run(scope, ANY_AGENT, work);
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
      run: (scope, work) => this.#run(scope, reader, work),
      close: () => presence.stop(),
    };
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

  /** Aborts its runs and gives them five seconds, ends every timer and socket, and saves the cache file. */
  async close(): Promise<void> {
    this.#closing.abort(clientClosed());
    const saved = this.#connection.cacheFile?.close();
    await Promise.race([Promise.allSettled(this.#runs), pause(CLOSING_GRACE_MS, this.#closed.signal)]);
    this.#closed.abort(clientClosed());
    await saved;
  }

  async #run<Settings, Result>(
    scope: RunScope,
    reader: Reader<Settings>,
    work: RunFunction<Settings, Result>,
  ): Promise<Result> {
    const run = performRun(this.#connection, scope, reader, work);
    this.#runs.add(run);
    try {
      return await run;
    } finally {
      this.#runs.delete(run);
    }
  }
}
