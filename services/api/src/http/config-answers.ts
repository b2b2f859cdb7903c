import { crc32 } from "node:zlib";
import { Kind, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import { areKept, type LayerCache, type Source } from "../configs/layer-cache.ts";
import { rightsOf, type Viewer } from "../core/access.ts";
import type { Asker } from "../graphql/context.ts";
import type { Feed } from "../log/feed.ts";
import { followsFromLayers, type ConfigRead } from "./config-read.ts";
import type { Operation } from "./operations.ts";
import type { ConfigAnswer, SharedAnswers } from "./shared-answers.ts";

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

/** Whether the operation is a query for nothing but current configs. */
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
 * Answers queries that only read `effectiveConfig`, and keeps the bytes under the request's own text and the
 * caller's rights, so that a repeat needn't even be parsed. They hold while the layer cache holds all their parts.
 */
export class ConfigAnswers {
  readonly counts = { hits: 0, misses: 0 };
  readonly #kept = new LRUCache<string, { body: Buffer; sources: Source[]; checkedAt: number }>({
    maxSize: CACHE_BYTES,
    maxEntrySize: LARGEST_ENTRY_BYTES,
    sizeCalculation: ({ body }, key) => BYTES_PER_ENTRY + key.length + body.length,
  });
  /** Checksums of recent requests. */
  readonly #seen = new Set<number>();

  constructor(
    private readonly shared: SharedAnswers,
    private readonly layers: LayerCache,
    feed: Feed,
  ) {
    // A kept request's variables may name a person, so a subject's erasure counts too.
    feed.onErasure(() => this.#kept.clear());
  }

  /** Call it once the feed is caught up. `atLeast` is part of the request, so a kept answer has met it. */
  find(viewer: Viewer, request: string): Buffer | undefined {
    const kept = this.#kept.get(rightsOf(viewer) + request);
    const { dropped } = this.layers;
    if (!kept || (kept.checkedAt !== dropped && !areKept(kept.sources))) return undefined;
    kept.checkedAt = dropped;
    this.counts.hits++;
    return kept.body;
  }

  /** The answer, if that of a read which is alike serves. */
  findAlike(viewer: Viewer, request: string, read: ConfigRead): Buffer | undefined {
    const answer = this.shared.find(viewer, read);
    return answer && this.#bodyOf(answer, viewer, request);
  }

  async answer(asker: Asker, request: string, operation: Operation): Promise<Serialised> {
    const answer = await this.shared.answer(asker, operation);
    const isKept = !answer.result?.errors && followsFromLayers(operation);
    return {
      hasData: answer.result === null || answer.result.data !== undefined,
      body: this.#bodyOf(answer, asker.viewer, isKept ? request : null),
    };
  }

  #bodyOf(answer: ConfigAnswer, viewer: Viewer, request: string | null): Buffer {
    const { template, values, revision, sources, hasSubject, result } = answer;
    this.counts[result ? "misses" : "hits"]++;
    const body = template.body(values, revision);
    // Each subject would take an entry.
    if (request !== null && !hasSubject && this.#isRepeat(request) && areKept(sources))
      this.#kept.set(rightsOf(viewer) + request, { body, sources, checkedAt: this.layers.dropped });
    return body;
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
