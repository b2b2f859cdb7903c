import { unitOf } from "@reins/prompt/arm";
import type { Variables } from "@reins/prompt/fill";
import { withSortedKeys } from "@reins/prompt/hash";
import { BadVariableError, readVariables } from "@reins/prompt/variable-values";
import { LRUCache } from "lru-cache";
import type { Connection } from "../connection.ts";
import { ReinsError } from "../errors.ts";
import { checkKey } from "../runs/check-text.ts";
import { Subscriptions } from "../transport/subscriptions.ts";
import type { Arms } from "./arms.ts";
import { CachedConfig } from "./cached-config.ts";
import { asKey, toRequest, type ConfigRequest } from "./to-request.ts";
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
    connection.writes.listen((only) => {
      for (const entry of this.#entries.values()) {
        const { project, task } = entry.request;
        if (!only || (project === only.project && task === only.task)) entry.noteWrite();
      }
    });
    connection.closing.addEventListener("abort", () => {
      this.#entries.clear();
      this.#subscriptions.close();
    });
  }

  async read<Settings>(scope: Scope, reader: Reader<Settings>): Promise<Config<Settings>> {
    const request = toRequest(scope, reader);
    const subject = asKey(scope.subject);
    // Also where no trial is under way, so that starting one never makes a read fail.
    if (subject != null) checkKey(subject, '"subject"');
    const unit = unitOf({ subject, project: request.project, task: request.task });
    const variables = checkedVariables(scope.variables);
    const found = this.#armsFor(request, reader);
    if (!variables) return (found instanceof Promise ? await found : found).answerFor(unit).config;

    // A copy for a read that waits, as the caller may change its variables meanwhile.
    const passed = found instanceof Promise ? { ...variables } : variables;
    const filled = (found instanceof Promise ? await found : found).answerFor(unit).fill(passed);
    if (filled) return filled;
    // Sorted, so that the same variables in another order share an entry and its subscription.
    const withVariables = { ...request, variables: withSortedKeys(passed) as Variables };
    return (await this.#armsFor(withVariables, reader)).answerFor(unit).config;
  }

  #armsFor<Settings>(
    request: ConfigRequest,
    reader: Reader<Settings>,
  ): Arms<Settings> | Promise<Arms<Settings>> {
    const key = reader.id + JSON.stringify(request);
    const entry = this.#entries.get(key) ?? this.#add(key, request, reader);
    return (entry as CachedConfig<Settings>).read();
  }

  #add(key: string, request: ConfigRequest, reader: Reader<unknown>): CachedConfig<unknown> {
    this.#connection.closing.throwIfAborted();
    // Room is made first, so that a full cache is never one subscription over the server's limit.
    if (this.#entries.size === this.#entries.max) this.#entries.pop();
    const entry: CachedConfig<unknown> = new CachedConfig({
      connection: this.#connection,
      subscriptions: this.#subscriptions,
      request,
      reader,
      // A read that fails late mustn't take out the entry that has replaced its own.
      evict: () => this.#entries.peek(key) === entry && this.#entries.delete(key),
    });
    this.#entries.set(key, entry);
    return entry;
  }
}

/** Undefined if there are none. */
function checkedVariables(given: unknown): Variables | undefined {
  if (given == null) return undefined;
  try {
    const variables = readVariables(given);
    return Object.keys(variables).length > 0 ? variables : undefined;
  } catch (error) {
    if (error instanceof BadVariableError) throw new ReinsError("BAD_USER_INPUT", error.message);
    throw error;
  }
}
