import { differences } from "./differences.ts";
import { quote, ReinsError } from "./errors.ts";
import type { Stored } from "./records.ts";
import { undoFields, type Fields } from "./undo-fields.ts";

export interface Undone<Row> {
  /** Null where the record goes, or stays gone. */
  draft: Omit<Row, "revision"> | null;
  /** What later commits did that `draft` overrules. */
  conflicts: ReinsError[];
}

/** What a record becomes when one logged change to it is taken back. */
export function undoChange<Row extends Stored>(
  { before, after }: { before: Row | null; after: Row | null },
  current: Row | null,
): Undone<Row> {
  if (!current) {
    const message = "It has been deleted since. Pass force to bring it back.";
    return { draft: before, conflicts: before && after ? [new ReinsError("CONFLICT", message)] : [] };
  }
  if (before && after) return undoUpdate(before, after, current);
  const paths = differences(fieldsOf(after ?? before ?? current), fieldsOf(current)).map(({ path }) => path);
  return { draft: before, conflicts: paths.map(before ? madeAnew : changedAgain) };
}

/** Field by field, so that what later commits did to other fields stays. */
export function undoUpdate<Row extends object>(
  before: Row,
  after: Row,
  current: Row,
): Undone<Row> & { draft: object } {
  const paths: string[] = [];
  const versions = { before: fieldsOf(before), after: fieldsOf(after), current: fieldsOf(current) };
  return { draft: undoFields(versions, paths) as Omit<Row, "revision">, conflicts: paths.map(changedAgain) };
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
