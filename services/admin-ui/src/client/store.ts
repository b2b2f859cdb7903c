import { ChangeFeed, type Connection } from "./change-feed.ts";
import { holderOf, identify, type Identity, type Viewer } from "./identity.ts";
import { LiveQuery } from "./live-query.ts";
import { ClientError, post, request, withToken, type Server } from "./request.ts";
import { affectsResource, type Resource, type Send } from "./resource.ts";

/** Long enough for a host to swap one page of elements for another on the same socket. */
const CLOSE_DELAY_MS = 1_000;
/** After a push made it refetch, a page waits this long before it does so again, however busy the server is. */
const REFETCH_INTERVAL_MS = 350;

const stores = new Set<Store>();
let lastId = 0;

/** The socket and the live queries that all elements with one endpoint and token share. */
export class Store {
  readonly id = String(++lastId);
  connection: Connection = "connecting";
  readonly server: Server;
  readonly #queries = new Map<string, LiveQuery<unknown>>();
  readonly #listeners = new Set<() => void>();
  readonly #stale = new Set<LiveQuery<unknown>>();
  #identity?: Identity;
  #isThrottled = false;
  #feed?: ChangeFeed;
  #following = false;
  #closeTimer?: ReturnType<typeof setTimeout>;

  static for(server: Server): Store {
    const isSame = (it: Store): boolean =>
      it.server.endpoint === server.endpoint && it.server.token === server.token;
    const store = [...stores].find(isSame) ?? new Store(server);
    stores.add(store);
    return store;
  }

  private constructor(server: Server) {
    this.server = server;
  }

  get viewer(): Viewer | undefined {
    return this.#identity?.viewer;
  }

  get holder(): string | undefined {
    return this.viewer && holderOf(this.viewer);
  }

  /** Reports changes of `connection` and `viewer`. The socket is open while anyone listens. */
  listen(listener: () => void): () => void {
    clearTimeout(this.#closeTimer);
    this.#listeners.add(listener);
    this.#feed ??= this.#openFeed();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#closeTimer = setTimeout(() => this.#close(), CLOSE_DELAY_MS);
    };
  }

  watch<Data>(resource: Resource<Data>, listener: () => void): { query: LiveQuery<Data>; release(): void } {
    const key = JSON.stringify([resource.key, resource.page]);
    const shared = this.#queries.get(key) as LiveQuery<Data> | undefined;
    const query = shared ?? new LiveQuery(resource, this.read);
    this.#queries.set(key, query);
    query.listeners.add(listener);
    if (!shared && this.#following) query.refresh();
    this.#followWantedKinds();
    return {
      query,
      release: () => {
        query.listeners.delete(listener);
        if (query.listeners.size === 0) this.#queries.delete(key);
        // Not at once, as a reader lets go of one page just before it asks for the next.
        queueMicrotask(() => this.#followWantedKinds());
      },
    };
  }

  /** Sends a query or a dry run. Unlike after `write`, nothing is read again. */
  readonly read: Send = (operation, variables) => request(this.server, operation, variables);

  /** Sends a mutation for whoever holds the token now. */
  readonly write: Send = (operation, variables) => this.writeAs(this.holder)(operation, variables);

  /**
   * Sends mutations only with a token of this holder, as a host may swap the token at any moment. Siblings
   * show the result without waiting for the socket.
   */
  writeAs(holder: string | undefined): Send {
    const { endpoint } = this.server;
    return async (operation, variables) => {
      try {
        const result = await withToken(this.server, async (token) => {
          if (token !== this.#identity?.token) this.#setIdentity(await identify(endpoint, token));
          if (holder && holder !== this.holder) throw new ClientError("UNAUTHENTICATED", "accessEnded");
          return post({ endpoint, token }, operation, variables, { outlivePage: true });
        });
        this.#reconnectIfGivenUp();
        return result;
      } finally {
        for (const query of this.#queries.values()) query.refreshAfterWrite();
      }
    };
  }

  refresh(): void {
    this.#reconnectIfGivenUp();
    this.#stale.clear();
    for (const query of this.#queries.values()) query.refresh();
  }

  #setIdentity(identity: Identity): void {
    const before = this.holder;
    this.#identity = identity;
    if (before && before !== this.holder) for (const query of this.#queries.values()) query.startAfresh();
    this.#tellListeners();
  }

  /** After a refusal, the host may have a token again. */
  #reconnectIfGivenUp(): void {
    if (!this.#feed?.hasGivenUp) return;
    this.#feed = this.#openFeed();
    this.#followWantedKinds();
  }

  #refreshSoon(isStale: (resource: Resource<unknown>) => boolean): void {
    for (const query of this.#queries.values()) if (isStale(query.resource)) this.#stale.add(query);
    if (!this.#isThrottled) this.#refreshStale();
  }

  #refreshStale(): void {
    this.#isThrottled = this.#stale.size > 0;
    if (this.#isThrottled) setTimeout(() => this.#refreshStale(), REFETCH_INTERVAL_MS);
    for (const query of this.#stale) void query.refreshAfterPush();
    this.#stale.clear();
  }

  #followWantedKinds(): void {
    this.#feed?.alsoFollow([...this.#queries.values()].flatMap(({ resource }) => resource.alsoFollows ?? []));
  }

  #openFeed(): ChangeFeed {
    return new ChangeFeed(this.server, {
      onChanges: (changes) => {
        this.#following = true;
        if (!changes) this.refresh();
        else this.#refreshSoon((resource) => changes.some((change) => affectsResource(change, resource)));
      },
      onKindFollowed: (kind) => this.#refreshSoon(({ alsoFollows }) => !!alsoFollows?.includes(kind)),
      onIdentity: (identity) => this.#setIdentity(identity),
      onConnection: (connection) => {
        this.connection = connection;
        this.#tellListeners();
      },
    });
  }

  #tellListeners(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  #close(): void {
    this.#feed?.close();
    stores.delete(this);
  }
}
