import type { ChangeAction, ChangeKind } from "../generated/operations.ts";

export type { ChangeKind };

export interface RecordsOptions {
  /** Only this project's records, and the global ones. */
  project?: string;
  /** Only these kinds of record. */
  kinds?: ChangeKind[];
  /** The revision to list them at. The newest unless given. */
  asOf?: number;
  /** Makes the listing throw its reason. */
  signal?: AbortSignal;
}

export interface StoredRecord {
  kind: ChangeKind;
  /** Opaque. With `kind`, it names the record for as long as that lives. */
  key: string;
  /** Null for a global record. */
  projectKey: string | null;
  record: Record<string, unknown>;
}

/** The records at one revision, which are read page by page as a loop takes them. */
export interface Records extends AsyncIterable<StoredRecord> {
  /** Pass it to `changes` as `after`. */
  readonly revision: number;
}

export interface ChangeFilter {
  /** Only this project's changes, and the global ones. */
  project?: string;
  /** Only changes to this list, its tasks and their overrides. */
  list?: string;
  /** Only changes to this task and its override. */
  task?: string;
  /** Only changes to this blueprint, its profiles and its switches. */
  blueprint?: string;
  /** Only these kinds of record. */
  kinds?: ChangeKind[];
  /** Gives each change its `differences`. */
  differences?: boolean;
}

export interface ChangesOptions extends ChangeFilter {
  /** The last revision that you have. Without it, the newest when the server first answers the loop. */
  after?: number;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
}

export interface Difference {
  /** A JSON Pointer, such as `/model`. */
  path: string;
  before: unknown;
  after: unknown;
  /** The side on which a setting or a parameter is set to null. Any other null means not set. */
  setToNull: "BEFORE" | "AFTER" | null;
}

export interface Change {
  kind: ChangeKind;
  /** The record's `key`, as `records` gives it. */
  key: string;
  action: ChangeAction;
  projectKey: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
  /** The whole record after this commit. Null once it is deleted. */
  record: Record<string, unknown> | null;
  /** The fields that changed, if you asked for them. */
  differences?: Difference[];
}

export interface Commit {
  revision: number;
  /** In ISO 8601. */
  at: string;
  actor: string;
  actorId: string | null;
  note: string | null;
  /** All that match the filter, however many pages they took. */
  changes: Change[];
}
