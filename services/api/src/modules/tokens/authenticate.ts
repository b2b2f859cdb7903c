import { LRUCache } from "lru-cache";
import { ADMIN, unauthenticated, type Viewer } from "../../core/access.ts";
import type { ReinsError } from "../../core/errors.ts";
import type { Caller } from "../../database/reading/reader.ts";
import { RecordReader } from "../../log/record-reader.ts";
import type { Store } from "../../log/store.ts";
import { hasExpired, type TokenRecord } from "./record.ts";
import { tokenIdOf } from "./token-secret.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Knows who a token stands for, and for how long. It remembers tokens until the log says otherwise. */
export class Authenticator {
  readonly #adminId: string;
  readonly #known = new LRUCache<string, TokenRecord>({ max: 50_000 });
  readonly #watchers = new Map<string, { projects: Viewer["projects"]; ends: Set<() => void> }>();
  /** Moves whenever a token ends, so that a read which began earlier isn't believed. */
  #epoch = 0;

  constructor(
    private readonly store: Store,
    adminToken: string,
  ) {
    this.#adminId = tokenIdOf(adminToken);
    store.feed.listen(({ changes }) => {
      for (const { kind, action, recordId } of changes) {
        if (kind === "TOKEN" && action !== "CREATED") this.#end(recordId);
      }
    });
    store.feed.onErasure((projectIds) => this.#endTokensOf(projectIds));
    store.feed.onReset(() => {
      this.#epoch++;
      this.#known.clear();
    });
  }

  /** Takes the text of an `Authorization` header, and throws unless it holds a valid token. */
  async authenticate(authorization: unknown): Promise<Viewer> {
    const id = idIn(authorization);
    if (id === undefined) {
      throw unauthenticated('This request has no token. Send "Authorization: Bearer <token>".');
    }
    return id === this.#adminId ? ADMIN : this.#valid(id);
  }

  /** The same without waiting, for a valid token that is remembered. Any other needs `authenticate`. */
  recognise(authorization: string | undefined): Viewer | undefined {
    const id = authorization && idOfThisTurn(authorization);
    if (!id || !this.store.feed.isCaughtUp) return undefined;
    if (id === this.#adminId) return ADMIN;
    const token = this.#known.get(id);
    return token?.revokeRevision === null && !hasExpired(token) ? token : undefined;
  }

  /** Gives what throws unless a database has the viewer's token as valid. The admin token isn't stored. */
  checkFor({ id }: Viewer): Caller["checkToken"] {
    if (id === null) return undefined;
    return async (db, isMemoryCurrent) => {
      const known = isMemoryCurrent ? this.#known.get(id) : undefined;
      const refusal = refusalOf(known ?? (await new RecordReader(this.store, db).find("TOKEN", id)));
      if (!refusal) return;
      // The log hasn't told this server yet, so its caches and sockets would go on serving the token.
      if (this.#known.has(id) || this.#watchers.has(id)) this.#end(id);
      throw refusal;
    };
  }

  /** Calls `end` once the viewer's token is revoked or expires. Returns what stops the watch. */
  watch({ id, projects, expiresAt }: Viewer, end: () => void): () => void {
    if (id === null) return () => undefined;
    const ends = this.#watchers.get(id)?.ends ?? new Set();
    this.#watchers.set(id, { projects, ends: ends.add(end) });
    // It may have ended since it was checked.
    this.#valid(id).catch(end);

    let timer: NodeJS.Timeout | undefined;
    const awaitExpiry = (): void => {
      if (expiresAt === null) return;
      if (Date.now() >= expiresAt) end();
      else timer = setTimeout(awaitExpiry, Math.min(expiresAt - Date.now(), LONGEST_TIMER_MS));
    };
    awaitExpiry();

    return () => {
      clearTimeout(timer);
      ends.delete(end);
      if (ends.size === 0) this.#watchers.delete(id);
    };
  }

  async #valid(id: string): Promise<Viewer> {
    if (!this.store.feed.isCaughtUp) await this.store.feed.caughtUp();
    const token = this.#known.get(id) ?? (await this.#read(id));
    const refusal = refusalOf(token);
    if (refusal) throw refusal;
    return token as TokenRecord;
  }

  async #read(id: string): Promise<TokenRecord | null> {
    const epoch = this.#epoch;
    const token = await this.store.records.find("TOKEN", id);
    if (epoch !== this.#epoch) return this.#read(id);
    if (token) this.#known.set(id, token);
    return token;
  }

  #end(id: string): void {
    this.#epoch++;
    this.#known.delete(id);
    for (const end of this.#watchers.get(id)?.ends ?? []) end();
  }

  /** The tokens that opened only an erased project are deleted with it, and leave no change in the log. */
  #endTokensOf(projectIds: string[]): void {
    if (projectIds.length === 0) return;
    this.#epoch++;
    for (const [id, { projects }] of [...this.#known, ...this.#watchers]) {
      if (projects?.every((project) => projectIds.includes(project.id))) this.#end(id);
    }
  }
}

/** Hashes are compared, so the time that takes says nothing about a secret. */
function idIn(authorization: unknown): string | undefined {
  const secret = typeof authorization === "string" ? /^Bearer +(\S.*)$/i.exec(authorization)?.[1] : undefined;
  return secret && tokenIdOf(secret.trim());
}

const idsThisTurn = new Map<string, string | undefined>();

/** A busy server gets the same token many times in one turn of the event loop. No secret is kept for longer. */
function idOfThisTurn(authorization: string): string | undefined {
  const known = idsThisTurn.get(authorization);
  if (known) return known;
  if (idsThisTurn.size === 0) setImmediate(() => idsThisTurn.clear());
  const id = idIn(authorization);
  idsThisTurn.set(authorization, id);
  return id;
}

function refusalOf(token: TokenRecord | null): ReinsError | null {
  if (!token) {
    return unauthenticated(
      "This token isn't valid, or has expired. Ask for a new one. The admin token is REINS_ADMIN_TOKEN, or in the data folder's admin-token file.",
    );
  }
  if (token.revokeRevision !== null) return unauthenticated("This token was revoked. Ask for a new one.");
  return hasExpired(token) ? unauthenticated("This token has expired. Ask for a new one.") : null;
}
