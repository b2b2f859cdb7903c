import { hash } from "node:crypto";
import { sql } from "drizzle-orm";
import { ID_SEPARATOR } from "../core/ids.ts";
import type { RecordKind } from "../core/records.ts";

// An erasure takes a project's changes out of the log, and a copy that was kept from them has to forget them too.
// So its commit has a deletion for each record, which says no more than the record's kind, key and project.

export interface Tombstone {
  kind: RecordKind;
  /** As `keyOfRecord` gives it. */
  key: string;
  projectId: string | null;
  projectKey: string | null;
}

/** Begins a tombstone's id in the log, and no record's. */
const MARK = "\u001e";
const KEY_LENGTH = 22;

export const IS_NO_TOMBSTONE = sql`left(changes.record_id, 1) <> chr(${sql.raw(String(MARK.charCodeAt(0)))})`;

export function isTombstone({ recordId }: { recordId: string }): boolean {
  return recordId.startsWith(MARK);
}

export function tombstoneId({ key }: Tombstone): string {
  return MARK + key;
}

/** A record's `Change.key`. It is a hash, since an id holds the host's keys, which an erasure mustn't leave. */
export function keyOfRecord(record: { kind: RecordKind; recordId: string }): string {
  const { kind, recordId } = record;
  if (isTombstone(record)) return recordId.slice(MARK.length);
  return hash("sha256", kind + ID_SEPARATOR + recordId, "base64url").slice(0, KEY_LENGTH);
}
