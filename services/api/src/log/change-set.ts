import { isDeepStrictEqual } from "node:util";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Viewer } from "../core/access.ts";
import { ReinsError } from "../core/errors.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import { reorderedSettings } from "../core/key-order.ts";
import type { Keyring } from "../core/keyring.ts";
import { LIMITS } from "../core/limits.ts";
import type { ModelSource } from "../core/model.ts";
import type { AnyRecord, Draft, RecordKind, Records, Stored } from "../core/records.ts";
import type { Db, ReadDb } from "../database/database.ts";
import type { Content } from "./definitions.ts";
import type { Exception } from "./exceptions.ts";
import { Search } from "./filter.ts";
import { Findings } from "./findings.ts";
import type { Batch, Change } from "./kind.ts";
import { RecordReader, type Filters } from "./record-reader.ts";
import type { Store } from "./store.ts";

/** What a write is made with. */
export interface WriteContext {
  store: Store;
  viewer: Viewer;
  keyring: Keyring;
  models: ModelSource;
  /** Left out by the catalog's own commits. */
  catalog?: { reload(): void };
}

/** The proposal that a set's changes go into. Of the set's side effects, none is carried out. */
export interface IntoProposal {
  number: number;
  /** Whether the set takes the place of all that the proposal holds. */
  replaces: boolean;
  /** The set that is committed, which changes only the proposal. */
  stored: ChangeSet;
  /** The ids of the projects that the proposal creates, by their keys. */
  projectIds: Map<string, string>;
}

/** What a set is laid over, besides the stored records. */
interface Beneath {
  changes?: Change[];
  content?: Content;
  proposal?: IntoProposal;
}

/** Reads and changes records through `changes`, and throws to refuse. commit() checks and stores the result. */
export type Plan<Result> = (changes: ChangeSet) => Promise<Result>;

const keyOf = (kind: RecordKind, id: string): string => kind + ID_SEPARATOR + id;

/**
 * Collects what a write wants to do, and reads records as they will be once it is done. Nothing reaches the
 * database until commit() stores it, so the same plan serves a dry run.
 */
export class ChangeSet extends RecordReader {
  readonly findings = new Findings(this);
  /** Writes to the tables that aren't logged. They run in the commit's transaction, and may throw to refuse it. */
  readonly onSave: ((tx: Db) => Promise<unknown>)[] = [];
  /** By project id: how much this write makes those tables grow, where a caller decides that. */
  readonly unloggedBytes = new Map<string, number>();
  /** Run once the commit is on disk. */
  readonly afterCommit: (() => void)[] = [];
  readonly proposal: IntoProposal | undefined;

  readonly #changes = new Map<string, Change>();
  /** The same changes, so that a search needn't go through those of other kinds. */
  readonly #byKind = new Map<RecordKind, Map<string, Change>>();
  readonly #derived = new Set<Change>();
  /** No one else writes while the set is in use, so a stored record is read only once. */
  readonly #stored = new Map<string, AnyRecord | null>();
  /** The same for searches, as when a service and then a rule ask whether a task is running. */
  readonly #found = new Map<string, AnyRecord[]>();
  readonly #exceptions = new Map<Exception, true | ((record: Stored) => boolean)>();
  #isDeriving = false;

  constructor(
    readonly context: WriteContext,
    db: ReadDb,
    /** The one that the commit will have. */
    readonly revision: number,
    { changes, content = new Map(), proposal }: Beneath = {},
  ) {
    super(context.store, db, new Map([...content].map(([table, rows]) => [table, [...rows]])), changes);
    this.proposal = proposal;
  }

  /** An empty set on the same records, which nothing stores. */
  fork(beneath?: Beneath, viewer: Viewer = this.viewer): ChangeSet {
    return new ChangeSet({ ...this.context, viewer }, this.db, this.revision, beneath);
  }

  get viewer(): Viewer {
    return this.context.viewer;
  }

  /** One change for each record. */
  get all(): Change[] {
    return [...this.#changes.values()];
  }

  /** The changes that the author answers for, which are all but the derived ones. */
  get requested(): Change[] {
    return this.all.filter((change) => !this.#derived.has(change));
  }

  override async find<Name extends RecordKind>(kind: Name, id: string): Promise<Records[Name] | null> {
    const key = keyOf(kind, id);
    if (!this.#changes.has(key) && !this.#stored.has(key)) this.#stored.set(key, await super.find(kind, id));
    const change = this.#changes.get(key);
    return (change ? change.after : this.#stored.get(key)) as Records[Name] | null;
  }

  override async findAll<Name extends RecordKind>(
    kind: Name,
    filter: Filters<Name>,
    limit?: number,
  ): Promise<Records[Name][]> {
    const search = new Search(filter);
    const asked = JSON.stringify([kind, search.shape, search.values, limit]);
    const except = this.#changedIds(kind);
    const known = this.#found.get(asked) as Records[Name][] | undefined;
    const stored = known ?? (await this.select(kind, search, except, limit));
    if (except.length === 0) this.#found.set(asked, stored);
    this.remember(kind, stored);
    return [...stored.filter(({ id }) => !this.changeTo(kind, id)), ...this.#written(kind, search)];
  }

  async count<Name extends RecordKind>(kind: Name, filter: Filters<Name>): Promise<number> {
    const search = new Search(filter);
    return (
      (await this.countStored(kind, search, this.#changedIds(kind))) + this.#written(kind, search).length
    );
  }

  /** Takes stored records that were read in another way, to save reading them again. */
  remember(kind: RecordKind, stored: readonly AnyRecord[]): void {
    for (const record of stored)
      if (!this.isLaidOver(kind, record.id)) this.#stored.set(keyOf(kind, record.id), record);
  }

  /** What this set does to one record, if anything. */
  changeTo<Name extends RecordKind>(kind: Name, id: string): Change<Name> | undefined {
    return this.#changes.get(keyOf(kind, id)) as Change<Name> | undefined;
  }

  /** Creates a record, or updates `current`, and returns it as it will be stored. An equal record is no change. */
  put<Name extends RecordKind>(kind: Name, current: Records[Name] | null, draft: Draft<Name>): Records[Name] {
    const after = { ...draft, revision: this.revision } as Records[Name];
    return this.#set(kind, after.id, current, after) as Records[Name];
  }

  /**
   * Creates many records with one row in the log, which holds `summary`. Rights and rules are held against that
   * alone, and this set's own reads don't find the records.
   */
  putBatch<Name extends RecordKind>(kind: Name, summary: Draft<Name>, batch: Batch<Records[Name]>): void {
    Object.assign(this.changeTo(kind, this.put(kind, null, summary).id) as object, { batch });
  }

  remove<Name extends RecordKind>(kind: Name, records: readonly (Records[Name] | null)[]): void {
    for (const current of records) if (current) this.#set(kind, current.id, current, null);
  }

  /**
   * Marks the changes that `edit` makes as derived: they follow from a requested one by the server's own rules,
   * as when a field turns secret and its values are encrypted. The author needs no right to them.
   */
  derive<Result>(edit: () => Result): Result {
    const wasDeriving = this.#isDeriving;
    this.#isDeriving = true;
    try {
      return edit();
    } finally {
      this.#isDeriving = wasDeriving;
    }
  }

  /** Stores what a record in this set points to, unless it is there already. */
  keep<Table extends PgTable>(table: Table, row: Table["$inferSelect"]): void {
    const rows = this.content.get(table) ?? [];
    rows.push(row);
    this.content.set(table, rows);
  }

  addUnloggedBytes(projectId: string | null, bytes: number): void {
    this.unloggedBytes.set(projectId ?? "", (this.unloggedBytes.get(projectId ?? "") ?? 0) + bytes);
  }

  /** Takes back all that the set was to store or do. */
  discard(): void {
    const { content, unloggedBytes, onSave, afterCommit } = this;
    for (const held of [this.#changes, this.#byKind, this.#derived, content, unloggedBytes]) held.clear();
    onSave.length = afterCommit.length = 0;
  }

  /** Asks for an exception from the rules, for all records or for some. */
  allow(exception: Exception, forRecord: true | ((record: Stored) => boolean) = true): void {
    this.#exceptions.set(exception, forRecord);
  }

  exceptionsFor(record: Stored): Exception[] {
    return [...this.#exceptions.keys()].filter((exception) => this.allows(exception, record));
  }

  /** Without a record, whether the exception holds for all. */
  allows(exception: Exception | undefined, record?: Stored): boolean {
    const allowed = exception && this.#exceptions.get(exception);
    return allowed === true || (allowed !== undefined && record !== undefined && allowed(record));
  }

  #changesOf<Name extends RecordKind>(kind: Name): Change<Name>[] {
    return [...(this.#byKind.get(kind)?.values() ?? [])] as Change<Name>[];
  }

  #changedIds(kind: RecordKind): string[] {
    return this.#changesOf(kind).flatMap(({ before }) => before?.id ?? []);
  }

  #written<Name extends RecordKind>(kind: Name, search: Search): Records[Name][] {
    const changes: { after: Records[Name] | null }[] = this.#changesOf(kind);
    return changes.flatMap(({ after }) => (after && search.matches(after) ? [after] : []));
  }

  /** A record that is changed twice has one change, from what is stored to how it ends up. */
  #set(kind: RecordKind, id: string, current: AnyRecord | null, after: AnyRecord | null): AnyRecord | null {
    const key = keyOf(kind, id);
    const earlier = this.#changes.get(key);
    const before = earlier ? earlier.before : current;
    const ofKind = this.#byKind.get(kind) ?? new Map<string, Change>();
    this.#byKind.set(kind, ofKind);
    const wasDerived = earlier && this.#derived.delete(earlier);
    const isSame = isDeepStrictEqual(before, after && { ...after, revision: before?.revision });
    if (isSame && reorderedSettings(before, after, kind === "OVERRIDE").length === 0) {
      this.#changes.delete(key);
      ofKind.delete(id);
      this.#stored.set(key, before);
      return before;
    }
    const change = { kind, before, after } as Change;
    if (this.#isDeriving && (!earlier || wasDerived)) this.#derived.add(change);
    this.#changes.set(key, change);
    ofKind.set(id, change);
    if (this.#changes.size <= LIMITS.recordsInCommit) return after;
    const limit = LIMITS.recordsInCommit.toLocaleString("en");
    const message = `This write is over the limit of ${limit} records in one commit. Do it in parts, such as one list at a time.`;
    throw new ReinsError("LIMIT_EXCEEDED", message);
  }
}
