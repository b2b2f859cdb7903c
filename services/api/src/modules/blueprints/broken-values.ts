import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { valueAt } from "@reins/settings";
import { layersOnSide, scopeOfLayer } from "../../configs/around-changes.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { resolveSettings } from "../../core/cascade/settings.ts";
import { kindOfProfile, stackWithOverride, stackWithProfile } from "../../core/cascade/stack.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { warning } from "../../core/errors.ts";
import { overlaps } from "../../core/pointers.ts";
import type { BlueprintRecord, LayerRecord, Stored } from "../../core/records.ts";
import { isEmpty, valuesFor } from "../../core/values.ts";
import type { Context } from "../../graphql/context.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { hasAnyKey } from "../../log/filter.ts";
import { MAX_PROBLEMS } from "../../log/findings.ts";
import { ofKind } from "../../log/kind.ts";
import { RecordReader } from "../../log/record-reader.ts";

/** The stored values that fitted a blueprint's last version, and don't fit the one that a write makes current. */
export async function brokenValues(context: Context, written: WrittenChanges): Promise<Problem[]> {
  const broken: Problem[] = [];
  for (const { before, after } of ofKind(written.changes, "BLUEPRINT"))
    if (before && after) broken.push(...(await brokenBy(context, written.release ?? written, before, after)));
  // Those that stop runs come first, so that the limit can't hide them.
  return broken.sort((a, b) => a.code.localeCompare(b.code)).slice(0, MAX_PROBLEMS);
}

async function brokenBy(
  { store }: Context,
  { changes, content }: WrittenChanges,
  before: BlueprintRecord,
  after: BlueprintRecord,
): Promise<Problem[]> {
  const records = new RecordReader(store, store.db, content);
  const found = await records.definitions([before.version, after.version]);
  const [was, is] = [before, after].map(({ version }) => found.get(version)?.settingsSchema);
  if (isDeepStrictEqual(was, is)) return [];

  const key = after.id;
  const inOrder = <Row extends Stored>(rows: Row[]): Row[] => rows.sort((a, b) => (a.id < b.id ? -1 : 1));
  const holders = [
    ...inOrder(await records.findAll("PROFILE", { blueprintKey: key })).filter(
      ({ values }) => !isEmpty(values),
    ),
    ...inOrder(await records.findAll("OVERRIDE", { values: hasAnyKey([key]) })),
  ];
  const scopes = holders.map((record) => ({ ...scopeOfLayer(record), blueprintKey: key }));
  const layersBefore = await layersOnSide(records, changes, "before", scopes);
  const layersAfter = await layersOnSide(records, changes, "after", scopes);

  const broken: Problem[] = [];
  for (const [index, record] of holders.entries()) {
    if (index % 500 === 499) await setImmediate();
    const [earlier, later] = [layersBefore(scopeOfLayer(record)), layersAfter(scopeOfLayer(record))];
    if (!earlier || !later) continue;
    const problems = ownProblems(later, record, key);
    const known = problems.length > 0 ? ownProblems(earlier, record, key) : [];
    for (const { code, path, message } of problems) {
      if (known.some((it) => it.code === code && it.path === path)) continue;
      broken.push(warning(code, `In ${describeLayer(record, later.projectKey)}: ${message}`, path));
    }
  }
  return broken;
}

/** What is wrong with the values that this very layer stores, as merged at it. */
function ownProblems(layers: Layers, record: LayerRecord, key: string): Problem[] {
  const [stack, kind, values] =
    "scope" in record
      ? [stackWithOverride(layers, record, key), record.scope, valuesFor(record, key)]
      : [stackWithProfile(layers, record), kindOfProfile(record), record.values];
  const { problems, origins } = resolveSettings(stack);
  // The origins know a renamed value under its new name. A stale one has no origin.
  const supplied = origins.filter(({ candidates }) =>
    candidates.some((it) => it.used && it.layer.kind === kind),
  );
  return problems.filter(({ code, path }) =>
    code === "STALE_VALUE"
      ? valueAt({ values }, path ?? "") !== undefined
      : code === "INVALID_VALUE" && supplied.some((origin) => overlaps(origin.path, path ?? "")),
  );
}
