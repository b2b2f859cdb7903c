import type { Subject } from "../base/events.ts";
import type { Send } from "../client/resource.ts";
import type { ImpactFieldsFragment } from "../impact/generated/impact.ts";

export interface Stored<Fields> {
  fields: Fields;
  /** 0 when nothing is stored. */
  revision: number;
  /** Names a record that can be deleted, for as long as it exists. */
  identity?: string;
  /** The identity that this record takes over from, so that its arrival is no deletion. */
  succeeds?: string;
  /** What a write expects of other records, as fields of its input. */
  guards?: Record<string, number>;
}

export interface Problem {
  code: string;
  message: string;
  path?: string | null;
}

export interface Write<Fields> {
  /** The fields to change, each as a whole. */
  patch: Partial<Fields>;
  before: Fields;
  /** The schemas of the settings that were edited, by their place in the record. */
  schemas: ReadonlyMap<string, object>;
  expectedRevision?: number;
  /** Stores nothing, and asks for the impact. */
  dryRun?: boolean;
  /** Writes into this proposal. The result's `stored` is then the record as proposed, and not the live one. */
  proposal?: number;
}

export interface SaveResult<Fields> {
  /** The record as it is now, after a conflict too. */
  stored: Stored<Fields>;
  errors: Problem[];
  warnings?: Problem[];
  /** The commit's revision. */
  revision: number | null;
  impact?: ImpactFieldsFragment | null;
}

/** A record that a form edits, and how to write it. */
export interface Target<Fields> {
  subject: Subject;
  /** For an editor of whichever record holds some place, such as that of a project's default profile. */
  place?: Subject;
  stored: Stored<Fields>;
  save(send: Send, write: Write<Fields>): Promise<SaveResult<Fields>>;
  /** Whether the server would drop this field, given the others. Its edit then waits in the form. */
  mustWait?(field: string, fields: Fields): boolean;
  /** The code of a refusal whose cause this reading shows to be over. A save that met it is tried again. */
  clearedRefusal?: string;
}

/** Whether proposals and review rules apply to such a record. They don't to a task's override, or a list's own fields. */
export function isProposable({ kind, task }: Subject): boolean {
  return !task && kind !== "list" && kind !== "revert";
}

/** When edits are saved: once a field is finished, after a pause of so many milliseconds, or by a Save button. */
export type SaveMode = "onFinish" | number | "onSubmit";
