import type { Connection } from "../connection.ts";
import { hasCode, ReinsError } from "../errors.ts";
import { ReadConfigDocument } from "../generated/operations.ts";
import { isOutage, timedOut } from "../transport/failures.ts";
import { post } from "../transport/http.ts";
import { backoffMs, endsWithin, pause } from "../transport/retry.ts";
import type { Subscriptions } from "../transport/subscriptions.ts";
import { toArmFields, type ArmFields } from "./arm-fields.ts";
import { Arms } from "./arms.ts";
import type { ConfigRequest } from "./to-request.ts";
import type { Reader } from "./types.ts";
import { Watch } from "./watch.ts";

/** How long reads are stale after a failed check for the client's own writes, before one checks again. */
const RECHECK_MS = 1000;
/** Never reaches a caller: a read that meets it asks over HTTP. */
const EVICTED = new ReinsError("UNAVAILABLE", "The configuration left the cache before its answer came.");

interface Source<Settings> {
  connection: Connection;
  subscriptions: Subscriptions;
  request: ConfigRequest;
  reader: Reader<Settings>;
  /** Takes the entry out of the cache, which then stops it. */
  evict(): void;
}

/** One scope's configuration, kept fresh by a subscription. */
export class CachedConfig<Settings> {
  readonly #source: Source<Settings>;
  readonly #watch: Watch;
  /** What reads get at once. Undefined when the next read has to work that out. */
  #answer: Arms<Settings> | undefined;
  /** That work, which is shared by the reads between two writes. */
  #pending: Promise<Arms<Settings>> | undefined;
  /** Counts the client's own writes. Those before this entry was made count as one. */
  #writes = 1;
  /** How many of them the subscription is known to have reached. */
  #reachedWrites = 0;

  constructor(source: Source<Settings>) {
    const { connection, subscriptions, request } = source;
    const { cacheFile } = connection;
    this.#source = source;
    this.#watch = new Watch(subscriptions, request, {
      answered: (fields) => {
        this.#answer = undefined;
        cacheFile?.saveConfig(request, fields);
      },
      interrupted: (error) => {
        if (!this.#answer?.stale) this.#answer = undefined;
        if (!isOutage(error)) cacheFile?.noteRefusal(request, error);
        if (!this.#earlierFields(error)) source.evict();
      },
      ended: (error) => {
        cacheFile?.noteRefusal(request, error);
        source.evict();
      },
    });
  }

  get request(): ConfigRequest {
    return this.#source.request;
  }

  read(): Arms<Settings> | Promise<Arms<Settings>> {
    return this.#answer ?? this.#pending ?? this.#startRefresh();
  }

  noteWrite(): void {
    this.#writes++;
    this.#pending = undefined;
    if (!this.#answer?.stale) this.#answer = undefined;
  }

  stop(): void {
    this.#watch.stop(EVICTED);
  }

  #startRefresh(): Promise<Arms<Settings>> {
    const pending = this.#refresh(this.#writes).finally(() => {
      if (this.#pending === pending) this.#pending = undefined;
    });
    return (this.#pending = pending);
  }

  /** The answer that includes these writes, or else an earlier one that says it is stale. */
  async #refresh(writes: number): Promise<Arms<Settings>> {
    const { connection, reader } = this.#source;
    let failure: ReinsError | undefined;
    try {
      await this.#withinPatience(this.#reach(writes));
    } catch (error) {
      if (!(error instanceof ReinsError)) throw error;
      failure = error;
    }
    connection.closing.throwIfAborted();
    // The socket's own failure comes first, so that a refusal is never taken for an outage.
    failure = this.#watch.failure ?? (this.#reachedWrites >= writes ? undefined : failure);
    // More cold reads at once than the cache holds push each other out, and each still needs its answer.
    if (failure === EVICTED) return this.#readOnce();
    if (failure) return (this.#answer = this.#staleAnswer(failure));

    const answer = new Arms(this.#watch.latest as ArmFields, reader);
    if (this.#reachedWrites === this.#writes) this.#answer = answer;
    return answer;
  }

  /** Waits until the subscription has given an answer that includes these writes. */
  async #reach(writes: number): Promise<void> {
    const { writes: ownWrites, closing } = this.#source.connection;
    let { revision } = (await this.#watch.answer()).config;
    if (this.#reachedWrites >= writes) return;
    try {
      let needed = await ownWrites.revision();
      ({ revision } = (await this.#watch.answer()).config);
      for (let misses = 0; revision < needed; misses++) {
        // The socket may be on another server than the one that took the write.
        if (misses > 1 && (await pause(backoffMs(misses - 2), closing)))
          needed = Math.min(needed, await ownWrites.askAgain());
        ({ revision } = (await this.#watch.askAgain()).config);
      }
    } catch (error) {
      setTimeout(() => this.#dropStaleAnswer(), RECHECK_MS).unref();
      throw error;
    }
    this.#reachedWrites = Math.max(this.#reachedWrites, writes);
    this.#dropStaleAnswer();
  }

  #dropStaleAnswer(): void {
    if (this.#answer?.stale) this.#answer = undefined;
  }

  /** A read that has something to fall back on waits briefly, and not at all for a server that is known to be away. */
  async #withinPatience(work: Promise<void>): Promise<void> {
    const { connection, subscriptions } = this.#source;
    const { endpoint } = connection;
    const { lostWith } = subscriptions;
    const patienceMs = isOutage(lostWith) ? 0 : endpoint.patienceMs;
    if (!(await endsWithin(work, this.#earlierFields() ? patienceMs : endpoint.timeoutMs)))
      throw timedOut(endpoint);
  }

  /** The file stands in for a server that is away, and never for one that refuses. */
  #earlierFields(failure?: ReinsError): ArmFields | undefined {
    const { connection, request } = this.#source;
    if (!failure || isOutage(failure)) return this.#watch.latest ?? connection.cacheFile?.findConfig(request);
    // A rejected token may be a server's mistake, so a worker goes on with what that server gave it.
    return hasCode(failure, "UNAUTHENTICATED") ? this.#watch.latest : undefined;
  }

  #staleAnswer(failure: ReinsError): Arms<Settings> {
    const { connection, reader } = this.#source;
    const fields = this.#earlierFields(failure);
    if (fields) return new Arms(fields, reader, { stale: true });
    this.#source.evict();
    throw connection.cacheFile?.explainMiss(failure, "this scope") ?? failure;
  }

  async #readOnce(): Promise<Arms<Settings>> {
    const { connection, request, reader } = this.#source;
    const { endpoint, writes, closing, cacheFile } = connection;
    try {
      const atLeast = (await writes.revision()) || undefined;
      const { effectiveConfig } = await post(endpoint, ReadConfigDocument, { ...request, atLeast }, closing);
      if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
      const fields = toArmFields(effectiveConfig);
      cacheFile?.saveConfig(request, fields);
      return new Arms(fields, reader);
    } catch (error) {
      if (!(error instanceof ReinsError)) throw error;
      if (!isOutage(error)) cacheFile?.noteRefusal(request, error);
      return this.#staleAnswer(error);
    }
  }
}
