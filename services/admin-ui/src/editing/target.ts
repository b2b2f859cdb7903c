import type { Subject } from "../base/events.ts";
import type { Send } from "../client/resource.ts";

export interface Stored<Fields> {
  fields: Fields;
  /** 0 when nothing is stored. */
  revision: number;
}

export interface SaveResult<Fields> {
  /** The record as it is now, after a conflict too. */
  stored: Stored<Fields>;
  errors: { code: string; message: string }[];
  /** The commit's revision. */
  revision: number | null;
}

/** A record that a form edits, and how to write it. */
export interface Target<Fields> {
  subject: Subject;
  stored: Stored<Fields>;
  save(send: Send, patch: Partial<Fields>, expectedRevision: number | undefined): Promise<SaveResult<Fields>>;
  /** Whether the server would drop this field, given the others. Its edit then waits in the form. */
  mustWait?(field: keyof Fields, fields: Fields): boolean;
}
