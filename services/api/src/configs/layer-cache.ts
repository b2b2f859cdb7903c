import { LRUCache } from "lru-cache";
import type { Viewer } from "../core/access.ts";
import { memorySize } from "../core/budget/memory-size.ts";
import type { ReadDb } from "../database/database.ts";
import { isDatabaseUnavailable } from "../database/failures.ts";
import { Reader, type Caller } from "../database/reading/reader.ts";
import { sharedReads } from "../database/reading/shared-reads.ts";
import type { RecordReader } from "../log/record-reader.ts";
import type { Store } from "../log/store.ts";
import { FROM_TABLES } from "./from-tables.ts";
import { asReadBy, type Scope } from "./layers.ts";
import { partKey, partsTouchedBy, proposalKey, type Part } from "./parts.ts";
import { forgetTriedChanges } from "./proposed/on-trial.ts";
import { readParts, type ReadParts } from "./read-parts.ts";
import { readTaskParts, type TaskAddress } from "./read-task-parts.ts";
import { loadServed, type ConfigRequest, type Proposed, type ServedLayers } from "./served.ts";

/** A part as it was read. It loses its records once the log changes them, or the cache needs the room. */
export interface Source {
  key: string;
  part: Part | null;
}

export type CurrentLayers = ServedLayers & { sources: Source[] };

export type LayerLoader = (
  request: ConfigRequest,
  caller: { viewer: Viewer; store: Store },
  proposed?: Proposed,
) => Promise<CurrentLayers>;

interface Found {
  source: Source;
  part: Part;
}

interface Filled {
  revision: number;
  found: Map<string, Found>;
}

interface TaskScope {
  project: string | null;
  task: string | null;
}

/** Whether what was made from these is still true. */
export function areKept(sources: Source[]): boolean {
  return sources.every(({ part }) => part !== null);
}

const CACHE_BYTES = 64 * 1024 * 1024;
const BYTES_PER_ENTRY = 200;

/** The current layers of any scope, from memory where it can. All that it holds is true of one revision. */
export class LayerCache {
  readonly counts = { hits: 0, misses: 0 };
  /** How many parts have lost their records. While it stands still, `areKept` needn't be asked again. */
  dropped = 0;
  readonly #kept = new LRUCache<string, Source>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (source) => BYTES_PER_ENTRY + memorySize(JSON.stringify(source)),
    dispose: (source) => {
      source.part = null;
      this.dropped++;
    },
  });
  /** For each read under way, the parts that commits have touched since it began. */
  readonly #reads = new Set<Set<string>>();
  /** Scopes asked for in one turn of the event loop, by any number of callers, share one query. */
  readonly #read = this.#sharing((records, asked: Scope[][]) =>
    readParts(records, FROM_TABLES, asked.flat()),
  );
  readonly #readTask = this.#sharing(readTaskParts);

  constructor(private readonly store: Store) {
    store.feed.listen((commit) => {
      for (const key of partsTouchedBy(store.kinds, commit)) {
        this.#kept.delete(key);
        for (const touched of this.#reads) touched.add(key);
      }
    });
    store.feed.onReset(() => this.#clear());
    store.feed.onErasure((projectIds) => {
      if (projectIds.length === 0) return;
      this.#clear();
      forgetTriedChanges();
    });
  }

  readonly load: LayerLoader = async (request, { viewer, store }, proposed) => {
    const { feed } = store;
    if (!feed.isCaughtUp) await feed.caughtUp();
    let fresh: Filled | undefined;
    let asked: Scope[] = [];
    const sources = new Map<string, Source>();
    const source = {
      revision: () => fresh?.revision ?? feed.applied,
      get: (key: string) => {
        const found = fresh?.found.get(key);
        // What was read is mixed with what is in memory only while both are of one revision.
        const kept = found?.source ?? (source.revision() === feed.applied ? this.#kept.get(key) : undefined);
        if (kept) sources.set(key, kept);
        return found?.part ?? kept?.part ?? undefined;
      },
      read: async (scopes: Scope[]) => {
        // The log is applied up to what was read, so memory can then say whether the token still holds.
        const { reader } = store;
        const { db } = reader.withoutTokenCheck(reader.budget);
        // With all that was read before, or a trial's two arms could keep reading past each other.
        asked = [...asked, ...scopes];
        fresh = await this.#read(db, asked);
        await reader.caller.checkToken?.(db, true);
      },
    };
    const { records } = store;
    try {
      const layers = await loadServed(asReadBy(records, source), records, request, viewer, proposed);
      // No cache keeps an open proposal's changes, so none may keep an answer that is made from them.
      if (typeof proposed === "object") sources.set("", { key: proposalKey(proposed.proposal), part: null });
      return Object.assign(layers, { sources: [...sources.values()] });
    } finally {
      this.counts[fresh ? "misses" : "hits"]++;
    }
  };

  /** The parts of a project's key and of a task, if both are in memory. Call it once the feed is caught up. */
  findTask(scope: TaskScope): [project: Source, task: Source] | undefined {
    const found = this.#findProject(scope);
    const task = found && this.#kept.get(partKey(found.address));
    return task && [found.project, task];
  }

  /** The part of a task's list, if it is in memory. */
  findListOf(task: Source): Source | undefined {
    const { projectId, listKey } = task.part?.TASK?.[0] ?? {};
    return listKey == null ? undefined : this.#kept.get(partKey({ level: "list", projectId, listKey }));
  }

  /**
   * Reads a task's part alone, which is far quicker than its whole scope. False unless its project is in memory, and
   * in an outage, which `load` then reports as always.
   */
  async loadTask(scope: TaskScope, { account, checkToken }: Caller): Promise<boolean> {
    const address = this.store.feed.isCaughtUp && this.#findProject(scope)?.address;
    if (!address) return false;
    const { db } = new Reader(this.store.database.readers, { account });
    this.counts.misses++;
    try {
      await this.#readTask(db, address);
    } catch (error) {
      if (isDatabaseUnavailable(error)) return false;
      throw error;
    }
    await checkToken?.(db, true);
    return true;
  }

  #findProject({
    project: projectKey,
    task,
  }: TaskScope): { project: Source; address: TaskAddress } | undefined {
    const project =
      projectKey === null ? undefined : this.#kept.get(partKey({ level: "projectKey", projectKey }));
    const projectId = project?.part?.PROJECT?.[0]?.id;
    if (!project || projectId === undefined || task === null) return undefined;
    return { project, address: { level: "task", projectId, taskKey: task } };
  }

  #sharing<Asked>(
    read: (records: Pick<RecordReader, "kinds" | "db">, asked: Asked[]) => Promise<ReadParts>,
  ): (db: ReadDb, asked: Asked) => Promise<Filled> {
    return sharedReads(
      async (db, asked: Asked[]) => {
        const filled = await this.#fill(() => read({ db, kinds: this.store.kinds }, asked));
        return asked.map(() => filled);
      },
      { maxBatchSize: 1000, batchScheduleFn: (dispatch) => setImmediate(dispatch) },
    );
  }

  async #fill(read: () => Promise<ReadParts>): Promise<Filled> {
    const touched = new Set<string>();
    this.#reads.add(touched);
    try {
      const { revision, parts } = await read();
      // Nothing may enter the cache that is newer than the rest of it.
      await this.store.feed.reach(revision);
      const wasReset = !this.#reads.has(touched);

      const found = new Map<string, Found>();
      for (const [key, part] of parts) {
        const source = wasReset || touched.has(key) ? { key, part: null } : this.#keep(key, part);
        // The kept part is equal, and what has been worked out from its records is remembered with them.
        found.set(key, { source, part: source.part ?? part });
      }
      return { revision, found };
    } finally {
      this.#reads.delete(touched);
    }
  }

  #clear(): void {
    this.#kept.clear();
    this.#reads.clear();
  }

  #keep(key: string, part: Part): Source {
    const kept = this.#kept.get(key);
    if (kept) return kept;
    this.#kept.set(key, { key, part });
    return this.#kept.get(key) ?? { key, part: null };
  }
}
