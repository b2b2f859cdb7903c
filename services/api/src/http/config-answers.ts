import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { armOf } from "@reins/prompt/arm";
import { Kind, OperationTypeNode } from "graphql";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { LayerLoader, Source } from "../configs/layer-cache.ts";
import { rightsOf, type Viewer } from "../core/access.ts";
import { contextFor, type Asker, type Services } from "../graphql/context.ts";
import { executeOperation, serialiseResult } from "./answer.ts";
import { cutSubject, isSoundCut, type CutRequest } from "./cut-subject.ts";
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

type Trial = Parameters<typeof armOf>[0];

interface Kept {
  /** The trials that its subject decides the arm of. */
  trials: Trial[];
  /** By the arms that a subject is in. */
  bodies: Record<string, Buffer | undefined>;
  sources: Source[];
}

/**
 * Answers operations that only read `effectiveConfig`, and keeps the bytes under the request's own text and
 * the caller's rights. An answer holds for as long as the layer cache holds all that it was made from. The subject
 * is cut out of that text, so all subjects share one entry.
 */
export class ConfigAnswers {
  readonly counts = { hits: 0, misses: 0 };
  readonly #kept = new LRUCache<string, Kept>({
    maxSize: CACHE_BYTES,
    maxEntrySize: LARGEST_ENTRY_BYTES,
    sizeCalculation: ({ bodies }, key) =>
      Object.values(bodies).reduce((sum, body) => sum + (body?.length ?? 0), BYTES_PER_ENTRY + key.length),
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
    const rights = rightsOf(viewer);
    const cut = cutSubject(request);
    const shared = cut && this.#valid(rights + withoutSubject(cut));
    const body = shared
      ? shared.bodies[armsOf(shared.trials, cut.subject)]
      : this.#valid(rights + request)?.bodies[""];
    if (body) this.counts.hits++;
    return body;
  }

  async answer(asker: Asker, request: string, operation: Operation): Promise<Serialised> {
    this.counts.misses++;
    // A paced caller has a turn of its own, and is charged for what happens in it.
    if (!asker.account.pace.isPaced)
      await (this.#turnEnded ??= nextTurn().then(() => (this.#turnEnded = undefined)));
    const sources: Source[] = [];
    const subjects: string[] = [];
    const trials: Trial[] = [];
    const loadLayers: LayerLoader = async (asked, ...rest) => {
      const layers = await this.services.loadLayers(asked, ...rest);
      sources.push(...layers.sources);
      if (asked.subject == null) return layers;
      subjects.push(asked.subject);
      if (layers.trial) trials.push({ proposal: layers.trial.proposal, percent: layers.trial.percent });
      return layers;
    };
    const result = await executeOperation(
      operation,
      Object.assign(contextFor(this.services, asker), { loadLayers }),
    );
    const body = serialiseResult(result, this.log);
    // A commit's differences depend on more than the layers.
    if (!result.errors && !operation.query.includes("setIn") && request.length <= LONGEST_KEPT_REQUEST) {
      const made = { trials, sources, body };
      if (subjects.length > 0) this.#keepForAllSubjects(asker.viewer, request, operation, subjects, made);
      else if (this.#isRepeat(request)) this.#keep(rightsOf(asker.viewer) + request, "", made);
    }
    return { hasData: result.data !== undefined, body };
  }

  #valid(key: string): Kept | undefined {
    const kept = this.#kept.get(key);
    return kept?.sources.every(({ part }) => part !== null) ? kept : undefined;
  }

  /** An answer whose subject can't be cut out isn't kept, as each subject would take an entry. */
  #keepForAllSubjects(
    viewer: Viewer,
    request: string,
    operation: Operation,
    subjects: string[],
    made: Made,
  ): void {
    const cut = cutSubject(request);
    if (!cut || subjects.some((subject) => subject !== cut.subject)) return;
    const text = withoutSubject(cut);
    if (!this.#isRepeat(text) || !isSoundCut(cut, operation)) return;
    const trials = made.trials.sort((a, b) => a.proposal - b.proposal);
    this.#keep(rightsOf(viewer) + text, armsOf(trials, cut.subject), { ...made, trials });
  }

  #keep(key: string, arms: string, { trials, sources, body }: Made): void {
    if (sources.some(({ part }) => part === null)) return;
    // Both are true of the parts as they are now, so they are of the same trials.
    const bodies = { ...this.#valid(key)?.bodies, [arms]: body };
    this.#kept.set(key, { trials, bodies, sources: [...new Set(sources)] });
  }

  /** Most requests with variables come once, and keeping their answers would push out those that come again. */
  #isRepeat(request: string): boolean {
    const checksum = crc32(request) >>> 2;
    if (this.#seen.has(checksum)) return true;
    if (this.#seen.size >= REMEMBERED_REQUESTS) this.#seen.clear();
    this.#seen.add(checksum);
    return false;
  }
}

type Made = Omit<Kept, "bodies"> & { body: Buffer };

/** No valid request has a NUL. */
function withoutSubject({ head, tail }: CutRequest): string {
  return `${head}\0${tail}`;
}

/** Never empty, which stands for a request without a subject. */
function armsOf(trials: Trial[], subject: string): string {
  let arms = "arms";
  for (const trial of trials) arms += armOf(trial, subject) === "TRIAL" ? "T" : "C";
  return arms;
}
