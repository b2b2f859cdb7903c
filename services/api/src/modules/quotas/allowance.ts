import { isDeepStrictEqual } from "node:util";
import { isGroup } from "@reins/settings";
import type { Fields } from "../../core/undo-fields.ts";
import { isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, type Change } from "../../log/kind.ts";
import type { RunRecord } from "../runs/record.ts";
import { jsonBytes } from "./sizes.ts";

/**
 * How far a write may take a project. The log grows even when something is removed, so only what can't be
 * repeated is never refused.
 */
export type Allowance =
  /** It adds or changes something. */
  | "QUOTA"
  /** It only takes away or finishes, but a little at a time, or with a long note or much metadata. */
  | "RESERVE"
  /** It deletes records, clears whole fields, or ends runs, trials or proposals, which can be done only once for each that was stored. */
  | "ALWAYS";

/** The note, and the metadata and results of runs, that such a write may bring. */
export const SMALL_EXTRA_BYTES = 1024;

export function allowanceOf(changes: ChangeSet, note: string | null): Allowance {
  const { requested, unloggedBytes } = changes;
  const each = new Set(requested.map(allowanceOfChange));
  if (each.size === 0 || each.has("QUOTA")) return "QUOTA";

  const metadata = ofKind(requested, "RUN").map(
    ({ before, after }) =>
      newBytes(before?.metadata, after?.metadata) + newBytes(resultsOf(before), resultsOf(after)),
  );
  const extras = [Buffer.byteLength(note ?? ""), ...metadata, ...unloggedBytes.values()];
  const extraBytes = extras.reduce((sum, bytes) => sum + Math.max(bytes, 0), 0);
  return each.has("RESERVE") || extraBytes > SMALL_EXTRA_BYTES ? "RESERVE" : "ALWAYS";
}

function allowanceOfChange(change: Change): Allowance {
  if (!change.after) return "ALWAYS";
  if (!change.before) return "QUOTA";
  if (change.kind === "PROPOSAL") {
    const isTakenBack = change.after.status === "OPEN" || change.after.status === "CLOSED";
    return isTakenBack && change.after.status !== change.before.status ? "ALWAYS" : "QUOTA";
  }
  if (change.kind === "RUN") return change.before.status === change.after.status ? "QUOTA" : "ALWAYS";

  const [before, after] = [{ ...change.before }, { ...change.after }] as [Fields, Fields];
  const changed = Object.keys(after).filter(
    (name) => name !== "revision" && !isDeepStrictEqual(before[name], after[name]),
  );
  // A change of nothing but the order of keys takes nothing away.
  if (changed.length === 0) return "QUOTA";
  // A list whose name is cleared goes by its key.
  const isListName = (name: string): boolean =>
    change.kind === "LIST" && name === "name" && after.name === after.key;
  const left = changed.filter((name) => !isCleared(after[name]) && !isListName(name));
  if (left.length === 0) return "ALWAYS";
  return left.every((name) => isPartOf(before[name], after[name])) ? "RESERVE" : "QUOTA";
}

function isCleared(value: unknown): boolean {
  return value === null || value === false || (typeof value === "object" && isEmpty(value));
}

/** Whether `part` is `whole` with some keys or items left out. */
function isPartOf(whole: unknown, part: unknown): boolean {
  if (isGroup(whole) && isGroup(part))
    return Object.entries(part).every(
      ([name, value]) => Object.hasOwn(whole, name) && isPartOf(whole[name], value),
    );
  if (!Array.isArray(whole) || !Array.isArray(part)) return isDeepStrictEqual(whole, part);
  let matched = 0;
  for (const item of whole) if (matched < part.length && isDeepStrictEqual(item, part[matched])) matched++;
  return matched === part.length;
}

function resultsOf(run: RunRecord | null): Fields | null {
  return run && { usage: run.usage, error: run.error, scores: run.scores };
}

function newBytes(before: Fields | null | undefined, after: Fields | null | undefined): number {
  const added = Object.entries(after ?? {}).filter(
    ([name, value]) => !isDeepStrictEqual(before?.[name], value),
  );
  return added.length === 0 ? 0 : jsonBytes(Object.fromEntries(added));
}
