import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { Kind, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { LayerLoader, Source } from "../configs/layer-cache.ts";
import { rightsOf, type Viewer } from "../core/access.ts";
import { contextFor, type Asker, type Services } from "../graphql/context.ts";
import { executeOperation, serialiseResult } from "./answer.ts";
import type { Operation } from "./operations.ts";

/** A result as it is sent. One without data comes from a request that was never executed. */
export interface Serialised {
  hasData: boolean;
  body: Buffer;
}

export const LONGEST_KEPT_REQUEST = 16 * 1024;
const REMEMBERED_REQUESTS = 100_000;
const CACHE_BYTES = 48 * 1024 * 1024;
const LARGEST_ENTRY_BYTES = 4 * 1024 * 1024;
const BYTES_PER_ENTRY = 400;

/** Whether the answer follows from current layers alone. */
export function readsOnlyConfigs({ definition }: Operation): boolean {
  return (
    definition.operation === OperationTypeNode.QUERY &&
    definition.selectionSet.selections.every(
      (it) =>
        it.kind === Kind.FIELD &&
        (it.name.value === "effectiveConfig" || it.name.value === "__typename") &&
        !it.arguments?.some(({ name }) => name.value === "asOf"),
    )
  );
}

/**
 * Answers operations that only read `effectiveConfig`, and keeps the bytes under the request's own text and
 * the caller's rights. An answer holds for as long as the layer cache holds all that it was made from.
 */
export class ConfigAnswers {
  readonly counts = { hits: 0, misses: 0 };
  readonly #kept = new LRUCache<string, { body: Buffer; sources: Source[] }>({
    maxSize: CACHE_BYTES,
    maxEntrySize: LARGEST_ENTRY_BYTES,
    sizeCalculation: ({ body }, key) => BYTES_PER_ENTRY + key.length + body.length,
  });
  /** Checksums of recent requests. */
  readonly #seen = new Set<number>();
  /** Requests that arrive together go through each step together, which keeps its code in the processor's cache. */
  #turnEnded: Promise<undefined> | undefined;

  constructor(
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    // A kept request's variables may name a person, so a subject's erasure counts too.
    services.store.feed.onErasure(() => this.#kept.clear());
  }

  /** Call it once the feed is caught up. `atLeast` is part of the request, so a kept answer has met it. */
  find(viewer: Viewer, request: string): Buffer | undefined {
    const kept = this.#kept.get(rightsOf(viewer) + request);
    if (!kept?.sources.every(({ part }) => part !== null)) return undefined;
    this.counts.hits++;
    return kept.body;
  }

  async answer(asker: Asker, request: string, operation: Operation): Promise<Serialised> {
    this.counts.misses++;
    // A paced caller has a turn of its own, and is charged for what happens in it.
    if (!asker.account.pace.isPaced)
      await (this.#turnEnded ??= nextTurn().then(() => (this.#turnEnded = undefined)));
    const sources: Source[] = [];
    const loadLayers: LayerLoader = async (scope, caller) => {
      const layers = await this.services.loadLayers(scope, caller);
      sources.push(...layers.sources);
      return layers;
    };
    const result = await executeOperation(
      operation,
      Object.assign(contextFor(this.services, asker), { loadLayers }),
    );
    const body = serialiseResult(result, this.log);
    // A commit's differences depend on more than the layers.
    if (!result.errors && !operation.query.includes("setIn") && this.#isRepeat(request)) {
      this.#kept.set(rightsOf(asker.viewer) + request, { body, sources: [...new Set(sources)] });
    }
    return { hasData: result.data !== undefined, body };
  }

  /** Most requests with variables come once, and keeping their answers would push out those that come again. */
  #isRepeat(request: string): boolean {
    if (request.length > LONGEST_KEPT_REQUEST) return false;
    const checksum = crc32(request) >>> 2;
    if (this.#seen.has(checksum)) return true;
    if (this.#seen.size >= REMEMBERED_REQUESTS) this.#seen.clear();
    this.#seen.add(checksum);
    return false;
  }
}
