import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { rightsOf } from "../../core/access.ts";
import { isBusy } from "../../core/budget/account.ts";
import { projectNotFound } from "../../core/errors.ts";
import { isDatabaseUnavailable } from "../../database/failures.ts";
import type { Asker } from "../../graphql/context.ts";
import { scopeDeleted } from "../../modules/scopes/scope-deleted.ts";
import { configReadOf, type ConfigRead } from "../config-read.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Operation } from "../operations.ts";
import { ConfigNews, type Basis } from "./config-news.ts";
import { renderConfig, renderedOf, type Rendered } from "./render-config.ts";
import { Subscriber, type Peer } from "./subscriber.ts";

const SUBSCRIPTION_BYTES = 1536;
/** How many configs an audience has executed in one turn of the event loop. More would outlive a garbage collection. */
const BATCH = { paced: 4, trusted: 64 };
/** A subscription keeps its read only up to this length of key, which SUBSCRIPTION_BYTES has room for. */
const SHORT_KEY = 256;
const RETRY_MS = 500;

/** Pushes `effectiveConfig`, by executing a subscription again when a commit touches the layers that it loaded. */
export class ConfigPushes {
  readonly #audiences = new Map<string, Audience>();

  constructor(private readonly endpoint: Endpoint) {
    const { feed, kinds } = endpoint.services.store;
    feed.listen((commit) => {
      const news = this.#audiences.size > 0 && ConfigNews.of(kinds, commit);
      if (news && !news.isEmpty) for (const audience of this.#audiences.values()) audience.hear(news);
    });
  }

  subscribe(peer: Peer, id: string, operation: Operation): Subscriber {
    const { viewer } = peer.asker;
    const rights = rightsOf(viewer);
    let audience = this.#audiences.get(rights);
    if (!audience) {
      // No token is checked: layers come only once the log is applied up to them, which closes a revoked one's socket.
      const asker = { viewer, account: this.endpoint.services.store.budget.jointAccountOf(viewer) };
      audience = new Audience(this.endpoint, asker, () => this.#audiences.delete(rights));
    }
    const watcher = new Watcher(peer, id, operation, audience);
    this.#audiences.set(rights, audience);
    audience.add(watcher);
    return watcher;
  }
}

class Watcher extends Subscriber {
  /** Of the last answer that it was offered. Null until the first. */
  basis: Basis | null = null;
  digest = "";
  /** The revision of the first answer. */
  since = 0;
  readonly read: ConfigRead | null;

  constructor(
    peer: Peer,
    id: string,
    operation: Operation,
    private readonly audience: Audience,
  ) {
    super(peer, id, operation, SUBSCRIPTION_BYTES);
    // The operation holds the variables' values already, and the read would be a second copy.
    const read = configReadOf(operation);
    this.read = read && read.values.length === 0 && read.key.length <= SHORT_KEY ? read : null;
  }

  override leave(): void {
    super.leave();
    this.audience.delete(this);
  }
}

/** The subscribers who have the same rights. For those who also ask the same, a change is executed once. */
class Audience {
  readonly #watchers = new Set<Watcher>();
  /** Those who need an answer, by their key. */
  readonly #due = new Map<string, Set<Watcher>>();
  /** Those whose socket is full, or who wait to be tried again. They then get the latest answer, and none before. */
  readonly #resting = new Set<Watcher>();
  /** Answers that are yet to be offered, by socket. */
  #ready = new Map<Peer, [Watcher, Rendered][]>();
  #news = new ConfigNews();
  #isWorking = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly asker: Asker,
    private readonly onEmpty: () => void,
  ) {}

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    this.#makeDue(watcher);
  }

  delete(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.#resting.delete(watcher);
    const alike = this.#due.get(watcher.key);
    if (alike?.delete(watcher) && alike.size === 0) this.#due.delete(watcher.key);
    if (this.#watchers.size === 0) this.onEmpty();
  }

  hear(news: ConfigNews): void {
    this.#news.add(news, this.asker.viewer.projects);
    if (!this.#news.isEmpty) void this.#work();
  }

  #makeDue(watcher: Watcher): void {
    const alike = this.#due.get(watcher.key);
    if (alike) alike.add(watcher);
    else this.#due.set(watcher.key, new Set([watcher]));
    void this.#work();
  }

  /** News is looked at only between batches, so what came during an execution is held against its result. */
  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const { pace } = this.asker.account;
    while (this.#due.size > 0 || !this.#news.isEmpty) {
      await nextTurn();
      await pace.turn();
      this.#applyNews();
      const executions: Promise<void>[] = [];
      let room = pace.isPaced ? BATCH.paced : BATCH.trusted;
      for (const [key, alike] of this.#due) {
        this.#due.delete(key);
        const execution = this.#answer(alike);
        if (execution) executions.push(execution);
        if (--room === 0) break;
      }
      await Promise.all(executions);
      this.#deliver();
    }
    this.#isWorking = false;
  }

  #applyNews(): void {
    const news = this.#news;
    if (news.isEmpty) return;
    this.#news = new ConfigNews();
    for (const watcher of this.#watchers) {
      const { basis } = watcher;
      const deletion = basis && news.deletionOf(basis, watcher.since);
      if (deletion) watcher.peer.fail(watcher.id, scopeDeleted(deletion));
      else if (basis && news.outdates(basis) && !this.#resting.has(watcher)) this.#makeDue(watcher);
    }
  }

  /** Gives a promise only where memory doesn't have the answer. */
  #answer(alike: Set<Watcher>): Promise<void> | undefined {
    const ready = [...alike].filter((watcher) => {
      const { outbox } = watcher.peer;
      if (outbox.isFull) this.#rest(watcher, outbox.room());
      return !outbox.isFull;
    });
    if (!ready[0]) return undefined;
    const found = this.endpoint.sharedAnswers.find(this.asker.viewer, ready[0].read);
    return found ? void this.#queue(ready, renderedOf(found)) : this.#execute(ready, ready[0]);
  }

  async #execute(ready: Watcher[], first: Watcher): Promise<void> {
    try {
      this.#queue(ready, await renderConfig(this.endpoint, this.asker, first));
    } catch (error) {
      const later = sleep(RETRY_MS, undefined, { ref: false });
      for (const watcher of ready) {
        if (watcher.hasLeft) continue;
        // A subscription outlives an outage, but one that is just starting is told of it.
        if (isBusy(error) || (watcher.basis && isDatabaseUnavailable(error))) this.#rest(watcher, later);
        else watcher.peer.fail(watcher.id, error);
      }
    }
  }

  #queue(watchers: Watcher[], rendered: Rendered): void {
    // The rest of the batch may be waiting for the database.
    if (this.#ready.size === 0) setImmediate(() => this.#deliver());
    for (const watcher of watchers) {
      const own = this.#ready.get(watcher.peer);
      if (own) own.push([watcher, rendered]);
      else this.#ready.set(watcher.peer, [[watcher, rendered]]);
    }
  }

  /** Socket by socket, so that the first subscribers are reading while the last are written to. */
  #deliver(): void {
    const ready = this.#ready;
    this.#ready = new Map();
    for (const [{ outbox }, own] of ready) {
      outbox.together(() => {
        for (const [watcher, rendered] of own) if (!watcher.hasLeft) this.#offer(watcher, rendered);
      });
    }
  }

  #offer(watcher: Watcher, { basis, project, digest, payload }: Rendered): void {
    const { peer, id } = watcher;
    // The read can be ahead of the news, and find another project under the same key.
    if (watcher.basis && watcher.basis.projectId !== basis.projectId)
      return peer.fail(id, projectNotFound(project));
    if (digest !== watcher.digest) {
      if (!peer.outbox.takes(payload)) return this.#rest(watcher, peer.outbox.room());
      peer.outbox.sendNext(id, payload);
    }
    if (!watcher.basis) watcher.since = basis.revision;
    watcher.basis = basis;
    watcher.digest = digest;
  }

  #rest(watcher: Watcher, until: Promise<unknown>): void {
    this.#resting.add(watcher);
    void until.then(() => this.#resting.delete(watcher) && this.#makeDue(watcher));
  }
}
