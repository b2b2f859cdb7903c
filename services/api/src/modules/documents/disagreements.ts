import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { parsePointer, valueAt } from "@reins/settings";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { findCommit } from "../../log/read.ts";
import { RecordLog } from "../../log/record-log.ts";
import { DOCUMENT } from "./read-document.ts";
import { toFields } from "./record-fields.ts";
import { digestOf } from "./three-way.ts";

/** A place where someone else's change stands against the document. */
export interface Disagreement {
  kind: RecordKind;
  record: AnyRecord;
  /** Into the record's fields, or "" for all of it. */
  path: string;
  pointer: string | null;
  isConflict: boolean;
  isDeleted: boolean;
}

/** Says who changed what and when: a `CONFLICT` error, or a `DRIFT` warning. */
export async function describeDisagreement(
  changes: ChangeSet,
  { kind, record, path, pointer, isConflict, isDeleted }: Disagreement,
  projectKeys: Map<string, string>,
): Promise<Problem> {
  const read = (it: object | null): unknown => digestOf(valueAt(toFields(it), path));
  const revision = await new RecordLog(
    changes,
    kind,
    record.id,
    changes.revision,
    changes.context.keyring,
  ).lastChange((before, after) => path === "" || !isDeepStrictEqual(read(before), read(after)));
  const commit = revision === null ? null : await findCommit(changes.db, revision);
  const who = commit
    ? `${quote(commit.actor)} at ${commit.at.toISOString()} (revision ${commit.revision})`
    : "someone else";

  const project = projectKeys.get(changes.kinds.scopeOf(kind, record).projectId ?? "") ?? "";
  const label = changes.kinds.get(kind).label(record, `project ${quote(project)}`);
  const [field, ...inside] = parsePointer(path) ?? [];
  const subject =
    field === undefined
      ? label
      : field === "locks"
        ? `the lock on ${inside.join("")} of ${label}`
        : `${quote([field, ...inside].join("."))} of ${label}`;
  const fact = `${subject.charAt(0).toUpperCase()}${subject.slice(1)} was ${isDeleted && path === "" ? "deleted" : "changed"} by ${who}`;
  const at = pointer === null ? DOCUMENT : pointer + (field === "locks" ? "/locks" : path);
  if (!isConflict) return warning("DRIFT", `${fact}, and stays so.`, at);
  const remedy = "Make the document agree, or let it win with overwrite.";
  return new ReinsError("CONFLICT", `${fact}, and the document would undo that. ${remedy}`, at).toProblem();
}
