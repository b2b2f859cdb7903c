import { isDeepStrictEqual } from "node:util";
import { isGroup, parsePointer, valueAt } from "@reins/settings";
import { differences, type Difference } from "./differences.ts";
import { reorderedSettings } from "./key-order.ts";
import type { Stored } from "./records.ts";
import { undoFields, type Fields } from "./undo-fields.ts";
import { isEmpty } from "./values.ts";

// A proposal keeps a record as it was and as it is proposed, and holds the fields in which the two differ. Laying it
// over the live record is a revert from the one to the other.

/** How a kind's records fall into fields. */
export interface FieldRules<Row> {
  /** Fields that are proposed as one, under the API's name for them. */
  together?: Record<string, (keyof Row & string)[]>;
  /** All that a record can set, unset. Two who create one record then conflict only in what both set. */
  unset?: Partial<Row>;
  /** Set where a record exists only while it sets something, so that a missing one is one with nothing set. */
  isSparse?: true;
  /** Makes a record whole whose fields come from two versions. Null where it goes. */
  tidy?(record: Row): Row | null;
}

export interface Versions<Row> {
  before: Row | null;
  after: Row | null;
}

/** Whose value a field gets that has changed since it was proposed. */
export type ConflictSide = "PROPOSED" | "LIVE";

/** The path of a record as a whole, where one side creates or deletes it. */
export const WHOLE_RECORD = "";

/** The fields that a change holds, each with its value before and after. */
export function heldFields<Row extends Stored>(rules: FieldRules<Row>, change: Versions<Row>): Difference[] {
  const [before, after] = sidesOf(rules, change);
  if (!before && !after) return [];
  if (!after || (!before && !rules.unset)) return [{ path: WHOLE_RECORD, before, after }];
  const start = before ?? startOf(rules, change);
  return [...differences(start, after), ...reorderedSettings(start, after, "scope" in after)];
}

/** The live record with a proposed change laid over, and the paths of the held fields that have changed since. */
export function layOver<Row extends Stored>(
  rules: FieldRules<Row>,
  change: Versions<Row>,
  live: Row | null,
  winner: ConflictSide = "PROPOSED",
): { record: Row | null; conflicts: string[] } {
  const [before, after, current] = sidesOf(rules, change, live);
  const revision = live?.revision ?? change.after?.revision ?? 0;
  if (!after || !current) {
    const hasChanged = after ? before !== null : current !== null && !isDeepStrictEqual(before, current);
    return {
      record: hasChanged && winner === "LIVE" ? live : change.after,
      conflicts: hasChanged ? [WHOLE_RECORD] : [],
    };
  }
  const conflicts: string[] = [];
  const merged = undoFields({ before: after, after: before ?? startOf(rules, change), current }, conflicts);
  const fields = winner === "LIVE" ? withFieldsOf(merged, current, conflicts) : merged;
  return { record: toRecord(rules, fields, revision), conflicts };
}

/** A change from the live record to `after`, in which the `unsettled` conflicts of an earlier change stay conflicts. */
export function rebased<Row extends Stored>(
  rules: FieldRules<Row>,
  earlier: Versions<Row>,
  { before: live, after }: Versions<Row>,
  unsettled: string[],
): Versions<Row> {
  if (unsettled.length === 0) return { before: live, after };
  const [before, , current] = sidesOf(rules, earlier, live);
  if (!current || unsettled.includes(WHOLE_RECORD)) return { before: earlier.before, after };
  const fields = withFieldsOf(current, before ?? startOf(rules, earlier), unsettled);
  return { before: toRecord({ ...rules, tidy: undefined }, fields, live?.revision ?? 0), after };
}

/** A proposed record with one field as it is live. */
export function withLiveField<Row extends Stored>(
  rules: FieldRules<Row>,
  change: Versions<Row>,
  path: string,
): Row | null {
  const [live, proposed] = sidesOf(rules, change);
  if (!live || !proposed || path === WHOLE_RECORD) return change.before;
  return toRecord(rules, withFieldsOf(proposed, live, [path]), change.after?.revision ?? 0);
}

function sidesOf<Row extends Stored>(
  rules: FieldRules<Row>,
  change: Versions<Row>,
  live: Row | null = null,
): [before: Fields | null, after: Fields | null, live: Fields | null] {
  const missing = rules.isSparse && (change.after ?? change.before) ? startOf(rules, change) : null;
  const fieldsOf = (record: Row | null): Fields | null => (record ? toFields(rules, record) : missing);
  return [fieldsOf(change.before), fieldsOf(change.after), fieldsOf(live)];
}

/** What stands for the record before it exists. */
function startOf<Row extends Stored>(rules: FieldRules<Row>, { before, after }: Versions<Row>): Fields {
  return rules.unset ? toFields(rules, { ...((after ?? before) as Row), ...rules.unset }) : {};
}

function toFields<Row extends Stored>(
  { together = {} }: FieldRules<Row>,
  { revision, ...record }: Row,
): Fields {
  const fields = record as Fields;
  const grouped = Object.values(together).flat() as string[];
  return Object.fromEntries([
    ...Object.entries(fields).filter(([name]) => !grouped.includes(name)),
    ...Object.entries(together).map(([name, names]) => [name, names.map((it) => fields[it])] as const),
  ]);
}

function toRecord<Row extends Stored>(rules: FieldRules<Row>, fields: Fields, revision: number): Row | null {
  const entries = Object.entries(fields).flatMap(
    ([name, value]) =>
      rules.together?.[name]?.map((it, index) => [it, (value as unknown[])[index]]) ?? [[name, value]],
  );
  const record = { ...Object.fromEntries(entries), revision } as Row;
  return rules.tidy ? rules.tidy(record) : record;
}

function withFieldsOf(target: Fields, source: Fields, paths: string[]): Fields {
  return paths.reduce(
    (fields, path) => withValue(fields, parsePointer(path) ?? [], valueAt(source, path)),
    target,
  );
}

/** An undefined value takes the field out, with the inner groups that it leaves empty. */
function withValue(fields: Fields, [name = "", ...inner]: string[], value: unknown, isRecord = true): Fields {
  const stored = Object.hasOwn(fields, name) ? fields[name] : undefined;
  const group = inner.length > 0 && withValue(isGroup(stored) ? stored : {}, inner, value, false);
  const wanted = group ? (isEmpty(group) && !isRecord ? undefined : group) : value;
  return Object.fromEntries(
    Object.entries({ ...fields, [name]: wanted }).filter(([, it]) => it !== undefined),
  );
}
