import { LRUCache } from "lru-cache";
import type { Viewer } from "../core/access.ts";
import { memorySize } from "../core/memory-size.ts";
import type { Db } from "../database/database.ts";
import { sharedReads } from "../database/reading/shared-reads.ts";
import type { Store } from "../log/store.ts";
import { gatherParts, partsTouchedBy, splitIntoParts, type Part } from "./parts.ts";
import { layersIn, versionsIn, type ScopedLayers } from "./snapshot-layers.ts";
import { readSnapshot, type Scope, type Snapshot } from "./snapshot.ts";

/** A part as it was read. It loses its records once the log changes them, or the cache needs the room. */
export interface Source {
  key: string;
  part: Part | null;
}

export type CurrentLayers = ScopedLayers & { sources: Source[] };

export type LayerLoader = (scope: Scope, caller: { viewer: Viewer; store: Store }) => Promise<CurrentLayers>;

interface Found {
  snapshot: Snapshot;
  sources: Source[];
}

const CACHE_BYTES = 64 * 1024 * 1024;
const BYTES_PER_ENTRY = 200;

/** The current layers of any scope, from memory where it can. All that it holds is true of one revision. */
export class LayerCache {
  readonly counts = { hits: 0, misses: 0 };
  readonly #kept = new LRUCache<string, Source>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (source) => BYTES_PER_ENTRY + memorySize(JSON.stringify(source)),
    dispose: (source) => void (source.part = null),
  });
  /** For each read under way, the parts that commits have touched since it began. */
  readonly #reads = new Set<Set<string>>();
  /** Scopes asked for in one turn of the event loop, by any number of callers, share one query. */
  readonly #read = sharedReads((db, scopes: Scope[]) => this.#fill(db, scopes), {
    maxBatchSize: 1000,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });

  constructor(private readonly store: Store) {
    store.feed.listen((commit) => {
      for (const key of partsTouchedBy(commit)) {
        this.#kept.delete(key);
        for (const touched of this.#reads) touched.add(key);
      }
    });
    store.feed.onReset(() => {
      this.#kept.clear();
      this.#reads.clear();
    });
  }

  readonly load: LayerLoader = async (scope, { viewer, store }) => {
    const { feed, definitions } = store;
    if (!feed.isCaughtUp) await feed.caughtUp();
    const remembered = gather(scope, feed.applied, (key) => this.#kept.get(key));
    this.counts[remembered ? "hits" : "misses"]++;
    const { snapshot, sources } = remembered ?? (await this.#read(store.db, scope));
    // A definition never changes, so reading it afterwards gives what the snapshot would have.
    const found = await definitions.getAll(store.db, versionsIn(snapshot, [scope]));
    return Object.assign(layersIn(snapshot, found)(scope, viewer), { sources });
  };

  async #fill(db: Db, scopes: readonly Scope[]): Promise<Found[]> {
    const touched = new Set<string>();
    this.#reads.add(touched);
    try {
      const snapshot = await readSnapshot(db, scopes);
      // Nothing may enter the cache that is newer than the rest of it.
      await this.store.feed.reach(snapshot.revision);
      const wasReset = !this.#reads.has(touched);

      const parts = splitIntoParts(snapshot);
      return scopes.map((scope) => {
        const sources: Source[] = [];
        const records = gatherParts(scope, snapshot.revision, (key) => {
          const part = parts.get(key) ?? {};
          const source = wasReset || touched.has(key) ? { key, part: null } : this.#keep(key, part);
          sources.push(source);
          // The kept part is equal, and what has been worked out from its records is remembered with them.
          return source.part ?? part;
        });
        return { snapshot: records ?? snapshot, sources };
      });
    } finally {
      this.#reads.delete(touched);
    }
  }

  #keep(key: string, part: Part): Source {
    const kept = this.#kept.get(key);
    if (kept) return kept;
    this.#kept.set(key, { key, part });
    return this.#kept.get(key) ?? { key, part: null };
  }
}

function gather(scope: Scope, revision: number, find: (key: string) => Source | undefined): Found | null {
  const sources: Source[] = [];
  const snapshot = gatherParts(scope, revision, (key) => {
    const source = find(key);
    if (source) sources.push(source);
    return source?.part ?? undefined;
  });
  return snapshot && { snapshot, sources };
}
