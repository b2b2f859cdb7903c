import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Agent, SettingsOf } from "@reins/agent-defs";
import { ConfigCache } from "./configs/config-cache.ts";
import { deepFreeze } from "./configs/deep-freeze.ts";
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
    onError = ({ message }): void => console.warn(message),
    ...options
  }: ClientOptions) {
    this.#connection = {
      endpoint: toEndpoint(options),
      // Apart from the caller, so that a listener which throws can't stop a loop or replace a run's result.
      report: (error) => queueMicrotask(() => onError(error)),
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
    const { version, warnings, stop } = await announce(this.#connection, agent, options);
    const reader = {
      id: randomUUID(),
      pinned: { blueprint: agent.key, blueprintVersion: version },
      toSettings,
    };
    return {
      key: agent.key,
      version,
      warnings,
      config: (scope = {}) => this.#cache.read(scope, reader),
      run: (scope, work) => this.#run(scope, reader, work),
      close: stop,
    };
  }

  /** Sends any query or mutation, once. A refused write doesn't throw: check its payload's `errors`. */
  request<Result = unknown, Variables = Record<string, unknown>>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Result> {
    return post(this.#connection.endpoint, document, variables, this.#closed.signal);
  }

  /** Aborts the signals of its runs, gives them five seconds to finish, and ends every timer and socket. */
  async close(): Promise<void> {
    this.#closing.abort(clientClosed());
    await Promise.race([Promise.allSettled(this.#runs), pause(CLOSING_GRACE_MS, this.#closed.signal)]);
    this.#closed.abort(clientClosed());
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
