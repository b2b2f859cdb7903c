import { isDeepStrictEqual } from "node:util";
import { setsNothing } from "../../core/layer-fields.ts";
import type { Draft, RecordKind, Records } from "../../core/records.ts";
import { fromFields, toFields } from "./record-fields.ts";
import { digestOf, merge, type Digest, type Disagreements } from "./three-way.ts";

/** The digest of a record that a document has removed. */
const REMOVED = "removed";

/** What a document says of one record. */
export interface Wish<Kind extends RecordKind = RecordKind> {
  kind: Kind;
  id: string;
  /** Null removes the record. */
  draft: Draft<Kind> | null;
  /** Where the document has it. Null for one that `prune` removes. */
  pointer: string | null;
  /** The draft removes the record, but for what no document can hold. */
  removes?: boolean;
  /** The fields that the document leaves as they are stored. */
  silentOn?: string[];
}

export interface Merged extends Disagreements {
  draft: object | null;
  /** What to remember as applied. Undefined leaves that as it is. */
  digest?: Digest;
}

/** Merges one record three ways, field by field. The path "" in a disagreement stands for the whole record. */
export function mergeRecord(wish: Wish, live: Records[RecordKind] | null, last: Digest | undefined): Merged {
  const { kind, draft, pointer, removes = draft === null, silentOn = [] } = wish;
  const spoken = (fields: object): Record<string, never> =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => !silentOn.includes(name))) as Record<
      string,
      never
    >;
  const [wanted, stored] = [spoken(toFields(draft)), spoken(toFields(live))];
  const lastFields = typeof last === "object" ? spoken(last) : undefined;
  const [ofWanted = {}, ofLive = {}] = [digestOf(wanted), digestOf(stored)];
  const digest = removes ? REMOVED : ofWanted;
  const agreed = { draft, digest, drift: [], conflicts: [] };
  const keep = (isDrift: boolean): Merged => ({
    draft: live,
    digest,
    drift: isDrift ? [""] : [],
    conflicts: isDrift ? [] : [""],
  });

  // An override exists only for its fields, so each of them can go by itself.
  const isBare = kind === "OVERRIDE";
  if (removes && (!live || isDeepStrictEqual(ofLive, isBare ? ofWanted : undefined))) return agreed;
  if (removes && !(isBare && pointer === null && lastFields)) {
    // `prune` takes only what a document brought.
    if (last === undefined && pointer === null) return { ...keep(true), digest: undefined };
    return isDeepStrictEqual(ofLive, lastFields) ? agreed : keep(last === REMOVED);
  }
  if (!live && !isBare) return lastFields ? keep(isDeepStrictEqual(ofWanted, lastFields)) : agreed;

  const found: Disagreements = { drift: [], conflicts: [] };
  const fields = merge(lastFields ?? {}, wanted, stored, found) as object;
  const like = draft ?? live;
  if (!like || found.drift.length + found.conflicts.length === 0) return agreed;
  const kept = Object.entries(toFields(live)).filter(([name]) => silentOn.includes(name));
  const merged = fromFields(like, { ...fields, ...Object.fromEntries(kept) });
  return { ...found, digest, draft: isBare && setsNothing(merged as Draft<"OVERRIDE">) ? null : merged };
}
