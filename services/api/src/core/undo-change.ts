import { differences } from "./differences.ts";
import { quote, ReinsError } from "./errors.ts";
import { setsNothing } from "./layer-fields.ts";
import { holdingLocks, type Lockable } from "./locks.ts";
import type { Draft, OverrideRecord, RecordKind, Records } from "./records.ts";
import type { Change } from "../log/change-set.ts";
import { undoFields, type Fields } from "./undo-fields.ts";

type AnyRecord = Records[RecordKind];

export interface Undone {
  /** Null where the record goes, or stays gone. */
  draft: Draft<RecordKind> | null;
  /** What later commits did that `draft` overrules. */
  conflicts: ReinsError[];
}

/** What a record becomes when one logged change to it is taken back. */
export function undoChange(change: Change, current: AnyRecord | null): Undone {
  const undone =
    change.kind === "OVERRIDE"
      ? undoOverride(change.before, change.after, current as OverrideRecord | null)
      : undoRecord(change.before, change.after, current);
  if (!undone.draft || !("locks" in undone.draft)) return undone;
  const layer = undone.draft as Lockable;
  const draft = { ...layer, locks: holdingLocks(layer) };
  return { ...undone, draft: "scope" in draft && setsNothing(draft) ? null : draft };
}

function undoRecord(before: AnyRecord | null, after: AnyRecord | null, current: AnyRecord | null): Undone {
  if (!current) {
    const message = "It has been deleted since. Pass force to bring it back.";
    return { draft: before, conflicts: before && after ? [new ReinsError("CONFLICT", message)] : [] };
  }
  if (before && after) {
    const paths: string[] = [];
    const fields = undoFields(
      { before: fieldsOf(before), after: fieldsOf(after), current: fieldsOf(current) },
      paths,
    );
    return { draft: fields as unknown as Draft<RecordKind>, conflicts: paths.map(changedAgain) };
  }
  const paths = differences(fieldsOf(after ?? before ?? current), fieldsOf(current)).map(({ path }) => path);
  return { draft: before, conflicts: paths.map(before ? madeAnew : changedAgain) };
}

/** An override exists only while it sets something, so one that is missing is one with empty fields. */
function undoOverride(...versions: (OverrideRecord | null)[]): Undone {
  const known = versions.find((version) => version !== null);
  const empty = {
    agentBlueprint: null,
    agentProfile: null,
    model: null,
    instructions: null,
    keepInherited: false,
    values: {},
    locks: [],
  };
  const [before = {}, after = {}, current = {}] = versions.map((version): Fields => {
    const { agentBlueprint, agentProfile, ...fields } = fieldsOf(version ?? { ...known, ...empty });
    return { ...fields, agent: { agentBlueprint, agentProfile } };
  });
  const paths: string[] = [];
  const { agent, ...fields } = undoFields({ before, after, current }, paths);
  return {
    draft: { ...fields, ...(agent as Fields) } as unknown as Draft<"OVERRIDE">,
    conflicts: paths.map(changedAgain),
  };
}

function fieldsOf(record: object): Fields {
  const { revision, ...fields } = record as Fields;
  return fields;
}

/** The API calls a task's `listKey` its `list`. */
function conflict(path: string, explain: (field: string) => string): ReinsError {
  const shown = path === "/listKey" ? "/list" : path;
  return new ReinsError("CONFLICT", explain(quote(shown.slice(1))), shown);
}

function changedAgain(path: string): ReinsError {
  return conflict(path, (field) => `${field} has changed again since. Pass force to undo that too.`);
}

function madeAnew(path: string): ReinsError {
  return conflict(
    path,
    (field) => `It has been made anew, and its ${field} differs. Pass force to replace it.`,
  );
}
