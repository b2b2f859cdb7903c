import { isDeepStrictEqual } from "node:util";
import type { PgTable } from "drizzle-orm/pg-core";
import { ReinsError } from "../core/errors.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import { LIMITS } from "../core/limits.ts";
import type { Draft, RecordKind, Records } from "../core/records.ts";

/** What a write does to one record, with the whole record on either side. */
export type Change = {
  [Kind in RecordKind]: { kind: Kind; before: Records[Kind] | null; after: Records[Kind] | null };
}[RecordKind];

/** Collects what a write wants to do. Nothing reaches the database until commit() applies it. */
export class ChangeSet {
  readonly content = new Map<PgTable, object[]>();
  readonly #changes = new Map<string, Change>();

  constructor(
    readonly revision: number,
    /** Then the plan's transaction is read-only, so it must leave the unlogged tables alone too. */
    readonly isDryRun = false,
  ) {}

  /** One for each record. */
  get changes(): Change[] {
    return [...this.#changes.values()];
  }

  ofKind<Kind extends RecordKind>(kind: Kind): Extract<Change, { kind: Kind }>[] {
    return this.changes.filter((change): change is Extract<Change, { kind: Kind }> => change.kind === kind);
  }

  /** Creates or updates a record, and returns it as it will be stored. An equal record is no change. */
  put<Kind extends RecordKind>(kind: Kind, before: Records[Kind] | null, draft: Draft<Kind>): Records[Kind] {
    if (before && isDeepStrictEqual(before, { ...draft, revision: before.revision })) return before;
    const after = { ...draft, revision: this.revision } as Records[Kind];
    this.#add(after.id, { kind, before, after } as Change);
    return after;
  }

  remove<Kind extends RecordKind>(kind: Kind, records: readonly (Records[Kind] | null)[]): void {
    for (const before of records) if (before) this.#add(before.id, { kind, before, after: null } as Change);
  }

  /** What this set does to one record, if anything. */
  changeTo<Kind extends RecordKind>(kind: Kind, id: string): { after: Records[Kind] | null } | undefined {
    return this.#changes.get(kind + ID_SEPARATOR + id) as { after: Records[Kind] | null } | undefined;
  }

  /** A stored record with what this set has done to it so far. */
  latest<Kind extends RecordKind>(kind: Kind, stored: Records[Kind]): Records[Kind] {
    return this.changeTo(kind, stored.id)?.after ?? stored;
  }

  /** Stores what a record in this set points to, unless it is there already: a definition, snapshot or secret. */
  keep<Table extends PgTable>(table: Table, row: Table["$inferSelect"]): void {
    const rows = this.content.get(table) ?? [];
    rows.push(row);
    this.content.set(table, rows);
  }

  #add(id: string, change: Change): void {
    this.#changes.set(change.kind + ID_SEPARATOR + id, change);
    if (this.#changes.size <= LIMITS.recordsInCommit) return;
    const limit = LIMITS.recordsInCommit.toLocaleString("en");
    const message = `This write is over the limit of ${limit} records in one commit. Do it in parts, such as one list at a time.`;
    throw new ReinsError("LIMIT_EXCEEDED", message);
  }
}
