import type { Connection } from "../connection.ts";
import { ReinsError } from "../errors.ts";
import {
  ReadConfigDocument,
  WatchConfigDocument,
  type ConfigFieldsFragment,
  type ReadConfigQueryVariables,
} from "../generated/operations.ts";
import { timedOut } from "../transport/failures.ts";
import { post } from "../transport/http.ts";
import type { Subscriptions } from "../transport/subscriptions.ts";
import { toConfig } from "./to-config.ts";
import type { Config, Reader } from "./types.ts";

interface Source<Settings> {
  connection: Connection;
  subscriptions: Subscriptions;
  request: ReadConfigQueryVariables;
  reader: Reader<Settings>;
  /** Takes the entry out of the cache, which then stops it. */
  evict(): void;
}

/** One scope's configuration, kept fresh by a subscription. */
export class CachedConfig<Settings> {
  /** The latest configuration, or the wait for the first. */
  answer: Promise<Config<Settings>>;

  readonly #source: Source<Settings>;
  readonly #unsubscribe: () => void;
  readonly #firstDeadline: NodeJS.Timeout;
  #settleFirst: ((answer: Promise<Config<Settings>>) => void) | undefined;
  #latest: ConfigFieldsFragment | undefined;

  constructor(source: Source<Settings>) {
    const { connection, subscriptions, request, reader } = source;
    const { endpoint } = connection;
    this.#source = source;
    this.answer = new Promise((resolve) => (this.#settleFirst = resolve));
    this.#firstDeadline = setTimeout(() => this.#fail(timedOut(endpoint)), endpoint.timeoutMs);
    this.#unsubscribe = subscriptions.add(WatchConfigDocument, request, {
      // Revisions aren't compared: after a restore from a backup, the right answer has a lower one.
      next: ({ effectiveConfig }) => {
        this.#latest = effectiveConfig;
        this.#setAnswer(Promise.resolve(toConfig(effectiveConfig, reader)));
      },
      interrupted: (error) => {
        if (this.#latest) this.#setAnswer(Promise.resolve(toConfig(this.#latest, reader, { stale: true })));
        else this.#fail(error);
      },
      ended: (error) => this.#fail(error),
    });
  }

  stop(): void {
    this.#unsubscribe();
    // More cold reads at once than the cache holds push each other out, and each still needs its answer.
    if (this.#settleFirst) this.#setAnswer(this.#readOnce());
  }

  #setAnswer(answer: Promise<Config<Settings>>): void {
    clearTimeout(this.#firstDeadline);
    this.#settleFirst?.(answer);
    this.#settleFirst = undefined;
    this.answer = answer;
  }

  #fail(error: ReinsError): void {
    if (this.#settleFirst) this.#setAnswer(Promise.reject(error));
    this.#source.evict();
  }

  async #readOnce(): Promise<Config<Settings>> {
    const { connection, request, reader } = this.#source;
    const { effectiveConfig } = await post(
      connection.endpoint,
      ReadConfigDocument,
      request,
      connection.closing,
    );
    if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
    return toConfig(effectiveConfig, reader);
  }
}
