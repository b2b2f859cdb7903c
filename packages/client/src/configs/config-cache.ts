import { withSortedKeys } from "@reins/prompt/hash";
import { LRUCache } from "lru-cache";
import type { Connection } from "../connection.ts";
import { ReinsError } from "../errors.ts";
import type { ReadConfigQueryVariables } from "../generated/operations.ts";
import { Subscriptions } from "../transport/subscriptions.ts";
import { CachedConfig } from "./cached-config.ts";
import { toRequest } from "./to-config.ts";
import type { Config, Reader, Scope } from "./types.ts";

const DEFAULT_SIZE = 500;
/** Each entry is a subscription, and the server allows no more than this on a socket. */
const LARGEST_SIZE = 1000;

/** The configurations that were read most recently. */
export class ConfigCache {
  readonly #connection: Connection;
  readonly #subscriptions: Subscriptions;
  readonly #entries: LRUCache<string, CachedConfig<unknown>>;

  constructor(connection: Connection, size = DEFAULT_SIZE) {
    if (!Number.isInteger(size) || size < 1 || size > LARGEST_SIZE) {
      throw new ReinsError("BAD_USER_INPUT", `cacheSize must be a whole number from 1 to ${LARGEST_SIZE}.`);
    }
    this.#connection = connection;
    this.#subscriptions = new Subscriptions(connection.endpoint, connection.report);
    this.#entries = new LRUCache({ max: size, dispose: (entry) => entry.stop() });
    connection.closing.addEventListener("abort", () => {
      this.#entries.clear();
      this.#subscriptions.close();
    });
  }

  async read<Settings>(scope: Scope, reader: Reader<Settings>): Promise<Config<Settings>> {
    // Sorted, so that the same variables in another order share an entry and its subscription.
    const variables = withSortedKeys(scope.variables) as Scope["variables"];
    const request = JSON.stringify({ ...toRequest(scope, reader), variables });
    const key = reader.id + request;
    const entry = this.#entries.get(key) ?? this.#add(key, request, reader);
    return entry.answer as Promise<Config<Settings>>;
  }

  #add(key: string, request: string, reader: Reader<unknown>): CachedConfig<unknown> {
    this.#connection.closing.throwIfAborted();
    // Room is made first, so that a full cache is never one subscription over the server's limit.
    if (this.#entries.size === this.#entries.max) this.#entries.pop();
    const entry = new CachedConfig({
      connection: this.#connection,
      subscriptions: this.#subscriptions,
      // A copy, as the caller may change its variables before the next reconnection.
      request: JSON.parse(request) as ReadConfigQueryVariables,
      reader,
      evict: () => this.#entries.delete(key),
    });
    this.#entries.set(key, entry);
    return entry;
  }
}
