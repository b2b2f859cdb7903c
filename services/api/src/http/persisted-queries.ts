import { LRUCache } from "lru-cache";
import { rightsOf, type Viewer } from "../core/access.ts";
import { hashOfQuery } from "./operations.ts";
import { MalformedRequest, type SentRequest } from "./read-request.ts";

const CACHE_BYTES = 8 * 1024 * 1024;
const LARGEST_ENTRY_BYTES = 256 * 1024;

/** Clients know this answer by its exact words, and send the query again with its text. */
export const NOT_PERSISTED = {
  errors: [{ message: "PersistedQueryNotFound", extensions: { code: "PERSISTED_QUERY_NOT_FOUND" } }],
};

/** Automatic persisted queries: once a client has sent a query with its hash, the hash alone will do. */
export class PersistedQueries {
  /** By the sender's rights too, so that no customer can find out what another has asked. */
  readonly #queries = new LRUCache<string, string>({
    maxSize: CACHE_BYTES,
    maxEntrySize: LARGEST_ENTRY_BYTES,
    sizeCalculation: (query, key) => 2 * (query.length + key.length),
  });

  clear(): void {
    this.#queries.clear();
  }

  /** The text of a request's query. Undefined if it has only a hash that isn't known. */
  queryOf(viewer: Viewer, { query, persistedHash }: SentRequest): string | undefined {
    if (persistedHash === undefined) return query;
    const key = rightsOf(viewer) + persistedHash;
    if (query === undefined) return this.#queries.get(key);
    if (hashOfQuery(query) !== persistedHash)
      throw new MalformedRequest('"sha256Hash" isn\'t the hash of the query.');
    this.#queries.set(key, query);
    return query;
  }
}
