import { followChanges, type Connection } from "./change-feed.ts";
import { LiveQuery } from "./live-query.ts";
import { request, type Server } from "./request.ts";
import type { Change, Resource, Send } from "./resource.ts";

/** Long enough for a host to swap one page of elements for another on the same socket. */
const LINGER_MS = 1_000;

const stores = new Map<string, Store>();

/** The socket and the live queries that all elements with one endpoint and token share. */
export class Store {
  connection: Connection = "connecting";
  readonly server: Server;
  readonly #queries = new Map<string, LiveQuery<unknown>>();
  readonly #listeners = new Set<() => void>();
  #feed?: AbortController;
  #following = false;
  #linger?: ReturnType<typeof setTimeout>;

  static for(server: Server): Store {
    const key = storeKey(server);
    const store = stores.get(key) ?? new Store(server);
    stores.set(key, store);
    return store;
  }

  private constructor(server: Server) {
    this.server = server;
  }

  /** Reports changes of `connection`. The socket is open while anyone listens. */
  listen(listener: () => void): () => void {
    clearTimeout(this.#linger);
    this.#listeners.add(listener);
    this.#feed ??= this.#openFeed();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#linger = setTimeout(() => this.#close(), LINGER_MS);
    };
  }

  watch<Data>(resource: Resource<Data>, listener: () => void): { query: LiveQuery<Data>; release(): void } {
    const key = JSON.stringify([resource.key, resource.page]);
    const shared = this.#queries.get(key) as LiveQuery<Data> | undefined;
    const query =
      shared ?? new LiveQuery(resource, (operation, input) => request(this.server, operation, input));
    this.#queries.set(key, query);
    query.listeners.add(listener);
    if (!shared && this.#following) query.refresh();
    return {
      query,
      release: () => {
        query.listeners.delete(listener);
        if (query.listeners.size === 0) this.#queries.delete(key);
      },
    };
  }

  /** Sends a mutation. Siblings show its result without waiting for the socket. */
  readonly write: Send = async (operation, variables) => {
    try {
      return await request(this.server, operation, variables, { outlivePage: true });
    } finally {
      for (const query of this.#queries.values()) query.refreshAfterWrite();
    }
  };

  refresh(changes?: Change[]): void {
    for (const query of this.#queries.values()) {
      if (changes?.some((change) => query.resource.affectedBy(change)) ?? true) query.refresh();
    }
  }

  #openFeed(): AbortController {
    const feed = new AbortController();
    const onChanges = (changes?: Change[]): void => {
      this.#following = true;
      this.refresh(changes);
    };
    const onConnection = (connection: Connection): void => {
      this.connection = connection;
      for (const listener of [...this.#listeners]) listener();
    };
    void followChanges(this.server, { onChanges, onConnection }, feed.signal);
    return feed;
  }

  #close(): void {
    this.#feed?.abort();
    stores.delete(storeKey(this.server));
  }
}

function storeKey({ endpoint, token }: Server): string {
  return `${endpoint} ${token}`;
}
