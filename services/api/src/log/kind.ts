import type { Problem } from "@reins/agent-defs/internal";
import type { SQL } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { z } from "zod";
import type { Viewer } from "../core/access.ts";
import type { Difference } from "../core/differences.ts";
import type { ReinsError } from "../core/errors.ts";
import type { FieldRules } from "../core/proposed-fields.ts";
import type { RecordKind, Records } from "../core/records.ts";
import type { Undone } from "../core/undo-change.ts";
import type { Fields } from "../core/undo-fields.ts";
import type { ChangeSet } from "./change-set.ts";
import type { Eraser } from "./erasing.ts";
import type { Exception } from "./exceptions.ts";
import type { Filter } from "./filter.ts";
import type { RecordReader } from "./record-reader.ts";
import type { Store } from "./store.ts";
import type { MemberScope } from "./table.ts";

/** What a write does to one record, with the whole record on either side. */
export type Change<Name extends RecordKind = RecordKind> = {
  [Each in Name]: {
    kind: Each;
    before: Records[Each] | null;
    after: Records[Each] | null;
    /** Set where `after` is only logged, and stands for these new records. */
    batch?: Batch<Records[Each]>;
  };
}[Name];

export interface Batch<Row> {
  records: Row[];
  /** Where they are, if not all in one place. */
  scopes: MemberScope[] | null;
}

/** The record after a change, or before it if the change deletes it. */
export function recordOf<Row>({ before, after }: { before: Row | null; after: Row | null }): Row {
  return (after ?? before) as Row;
}

export function ofKind<Name extends RecordKind>(
  changes: readonly Change[],
  ...kinds: Name[]
): Change<Name>[] {
  return changes.filter(({ kind }) => (kinds as RecordKind[]).includes(kind)) as Change<Name>[];
}

/** What a record belongs to. A record with no `projectId` is global. */
export type RecordScope = Record<
  "projectId" | "projectKey" | "listKey" | "taskKey" | "blueprintKey" | "profileKey" | "snippetKey",
  string | null
>;

/** Judges a finished change set. It reports to `changes.findings`, or throws to refuse the set as a whole. */
export type Rule = (changes: ChangeSet) => Promise<void>;

/** One record that must exist. Where there are several ids, any of them will do. */
export interface Link {
  ids: string[];
  missing(): ReinsError;
}

/** How one kind's records point to another's. */
export interface Reference<Row, To extends RecordKind = RecordKind> {
  to: To;
  linksOf(record: Row): Link[];
  /** Finds the records that point to these. For several targets it may find more. */
  filter(targets: Records[To][]): Filter<Row> | Filter<Row>[];
  /** The refusal of a write that deletes the target and leaves these records. */
  inUse(target: Records[To], records: Row[]): ReinsError;
  /** What deleteWithDependents() does to the records: deletes them, leaves them, or updates them. */
  onDelete: "DELETE" | "KEEP" | { update(changes: ChangeSet, records: Row[], targetIds: Set<string>): void };
  /** Set where such records stop a deletion without `force`. It is their name in the refusal. */
  needsForce?: string;
  /** The exception under which a link may point to nothing. */
  unless?: Exception;
}

/**
 * The ids of a kind's records in each part of the layers. `{project}` stands for the project's id, `{list}`,
 * `{task}`, `{blueprint}` and `{snippet}` for keys, and a slash for the separator.
 */
export type CacheParts = Partial<
  Record<"projectKey" | "list" | "task" | "snippet" | "projectSnippet", string> &
    Record<"global" | "project" | "agent" | "projectAgent", string | { prefix: string }>
>;

/** A kind's place in a document: one mapping, under `global` or in each project. */
export interface DocumentSection<Row> {
  in: "global" | "project";
  key: string;
  description: string;
  /** Set where the values are prompts, which a document leaves out along with the global instructions. */
  isHiddenWithPrompts?: true;
  /** The shape of each value in the mapping. */
  value: z.ZodType;
  toEntry(record: Row): [key: string, value: unknown];
  /** Throws to refuse the entry. */
  fromEntry(entry: [key: string, value: unknown], projectId: string): Omit<Row, "revision">;
}

/** Why a change can't be taken back. With `warnings`, which may be none, the rest of its commit still can. */
export interface NotRevertible {
  reason: string;
  warnings?: (revision: number) => Problem[];
}

/** How proposals hold a kind's changes. */
export interface Proposing<Row> extends FieldRules<Row> {
  /** Set where some of its records are never in a proposal. */
  leavesOut?(record: Row): boolean;
  /** Whether a review rule covers the change, if there is one for its project or for the global scope. */
  isReviewed(change: { before: Row | null; after: Row | null }): boolean;
}

/** Who reads a logged record, and from which commit. */
export interface Reading {
  store: Store;
  /** The store's, or one that also has the version that a proposal brings. */
  records: RecordReader;
  viewer: Viewer;
  revision: number;
}

export type RecordTable<Row> = PgTable & { id: AnyPgColumn; $inferSelect: Row };

/** All that the server knows about one kind of record. */
export interface Kind<Name extends RecordKind = RecordKind, Row = Records[Name]> {
  /** Stored in the log, and shown as a `ChangeKind`. */
  name: Name;
  /** For the `ChangeKind` enum. */
  description: string;
  /** A row is the record, field for field. */
  table: RecordTable<Row>;
  /** Turns a record, as any release logged it, into today's shape. */
  upgrade(logged: object): Row;
  /** The fields that say what a record belongs to. */
  scope: Partial<Record<keyof RecordScope, keyof Row & string>>;
  /** The condition for the rows that no erasure hides, if more than their project's can. */
  isNotErased?: SQL;
  references: Reference<Row>[];
  access: {
    /** Whether the viewer may know of the records in a project, or with null of those outside any. */
    read(viewer: Viewer, projectId: string | null): boolean;
    /** Whether the viewer may know of this record all the same, though not of its history. */
    owns?(viewer: Viewer, record: Row): boolean;
    /** Throws unless the viewer may make this change. */
    write(viewer: Viewer, change: { before: Row | null; after: Row | null }): void;
  };
  /** Run in order on every write that changes a record of this kind. */
  rules: Rule[];
  /** Null if no effective configuration reads it. */
  config: {
    cacheParts: CacheParts;
    /** Where a change can alter a configuration. A `blueprintKey` names an agent that it is written for. */
    reach(change: { before: Row | null; after: Row | null }): Partial<RecordScope>[];
    /** The agents that changed records bear on without naming them, for `reach` to count as written for. */
    agentsUsing?(changed: Row[], records: RecordReader): Promise<Partial<RecordScope>[]>;
  } | null;
  /** Set if no server answers from its memory of these records, so that writing one needn't hold up any read. */
  neverCached?: true;
  /** Whether `history` and `changes` show it when they aren't asked for it by name. */
  listedByDefault: boolean;
  /** What a difference shows, under the API's names, and without what the viewer may not read. */
  publicFields(record: Row, reading: Reading): Fields | Promise<Fields>;
  /** What the whole record shows besides those and its scope: a key of its own, or the content that it points to. */
  recordFields?(record: Row, reading: Reading): Fields | Promise<Fields>;
  /** Differences in the content that a record points to. */
  contentDifferences?(before: Row | null, after: Row, reading: Reading): Promise<Difference[]>;
  /** Names a record in a message. `project` names its project, as in `project "shop"`. */
  label(record: Row, project: string): string;
  /** What becomes of the record, as it is now, when a logged change to it is taken back. */
  revert(change: { before: Row | null; after: Row | null }, current: Row | null): Undone<Row> | NotRevertible;
  /** Null for a kind that no proposal holds, and that no review rule covers. */
  proposing: Proposing<Row> | null;
  /** `OUTLINE` for the kinds that a document is arranged by, and null for those that it leaves out. */
  document: DocumentSection<Row>[] | "OUTLINE" | null;
  /** How erasing a project deletes its records. Null for a kind that has none in a project, or none left by then. */
  erase: Eraser | null;
  /** Set for a kind whose changes hide earlier ones, so that what a server remembers of those must go. */
  isErasure?: true;
  /** The GraphQL type that `node` fetches it as. */
  nodeType: string | null;
}

export function defineKind<Name extends RecordKind>(kind: Kind<Name>): Kind<Name> {
  return kind;
}

/** The `upgrade` of a kind whose shape no release has changed. */
export function unchanged<Row>(logged: object): Row {
  return logged as Row;
}
