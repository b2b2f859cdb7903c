import { isDeepStrictEqual } from "node:util";
import { ReinsError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import type { Draft, RecordKind, Records, VersionedDefinition } from "../core/records.ts";

/** What a write does to one record, with the whole record on either side. */
export type Change = {
  [Kind in RecordKind]: { kind: Kind; before: Records[Kind] | null; after: Records[Kind] | null };
}[RecordKind];

/** Collects what a write wants to do. Nothing reaches the database until commit() applies it. */
export class ChangeSet {
  readonly changes: Change[] = [];
  readonly definitions: VersionedDefinition[] = [];

  constructor(readonly revision: number) {}

  /** Creates or updates a record, and returns it as it will be stored. An equal record is no change. */
  put<Kind extends RecordKind>(kind: Kind, before: Records[Kind] | null, draft: Draft<Kind>): Records[Kind] {
    if (before && isDeepStrictEqual(before, { ...draft, revision: before.revision })) return before;
    const after = { ...draft, revision: this.revision } as Records[Kind];
    this.#add({ kind, before, after } as Change);
    return after;
  }

  remove<Kind extends RecordKind>(kind: Kind, records: readonly (Records[Kind] | null)[]): void {
    for (const before of records) if (before) this.#add({ kind, before, after: null } as Change);
  }

  /** Stores the definition that a blueprint in this set points to, unless it is there already. */
  keepDefinition(definition: VersionedDefinition): void {
    this.definitions.push(definition);
  }

  #add(change: Change): void {
    if (this.changes.push(change) <= LIMITS.recordsInCommit) return;
    const limit = LIMITS.recordsInCommit.toLocaleString("en");
    const message = `This write is over the limit of ${limit} records in one commit. Do it in parts, such as one list at a time.`;
    throw new ReinsError("LIMIT_EXCEEDED", message);
  }
}
