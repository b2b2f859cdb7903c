import { isDeepStrictEqual } from "node:util";
import { isGroup, type Values } from "@reins/settings";
import { and, sql } from "drizzle-orm";
import { groupBy } from "../../core/group-by.ts";
import type { RecordKind } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { saveLastApplied } from "./last-applied.ts";
import { lastApplied } from "./table.ts";
import { digestOf, type Digest } from "./three-way.ts";

/** A layer's values at some time, before and after what has become secret was masked. */
export interface MaskedLayer {
  projectId: string | null;
  kind: RecordKind;
  recordId: string;
  plain: Values;
  masked: Values;
}

/** Takes those values out of what documents last said, as the hash of a value confirms a guess at it. */
export async function forgetMasked(tx: Db, layers: MaskedLayer[]): Promise<void> {
  if (layers.length === 0) return;
  const byRecord = groupBy(layers, ({ kind, recordId }) => kind + recordId);
  const distinct = <Value>(pick: (layer: MaskedLayer) => Value): Value[] => [...new Set(layers.map(pick))];
  // With every column of the key, or all of a project's rows would be read.
  const rows = await tx
    .select()
    .from(lastApplied)
    .where(
      and(
        isAnyOf(
          lastApplied.projectId,
          distinct(({ projectId }) => projectId ?? ""),
        ),
        sql`${lastApplied.byLimitedToken} = any('{f,t}')`,
        isAnyOf(
          lastApplied.kind,
          distinct(({ kind }) => kind),
        ),
        isAnyOf(
          lastApplied.recordId,
          distinct(({ recordId }) => recordId),
        ),
      ),
    );
  const changed = rows.flatMap((row) => {
    let { digest } = row;
    for (const { plain, masked } of byRecord.get(row.kind + row.recordId) ?? [])
      digest = replaced(digest, digestOf({ values: plain }), digestOf({ values: masked })) ?? {};
    return isDeepStrictEqual(digest, row.digest) ? [] : [{ ...row, digest }];
  });
  if (changed.length > 0) await saveLastApplied(tx, changed);
}

/** `last`, with each hash that it shares with `plain` as `masked` has it. That is what a document says today. */
function replaced(last: Digest, plain: Digest | undefined, masked: Digest | undefined): Digest | undefined {
  if (typeof last === "string") return last === plain ? masked : last;
  if (!isGroup(plain)) return last;
  const inside = (group: Digest | undefined, name: string): Digest | undefined =>
    typeof group === "object" && Object.hasOwn(group, name) ? group[name] : undefined;
  const entries = Object.entries(last).flatMap(([name, inner]) => {
    const kept = replaced(inner, inside(plain, name), inside(masked, name));
    return kept === undefined ? [] : [[name, kept] as const];
  });
  return entries.length === 0 && masked === undefined ? undefined : Object.fromEntries(entries);
}
