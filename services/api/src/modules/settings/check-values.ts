import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { childPointer, isGroup, type Values } from "@reins/settings";
import { sql } from "drizzle-orm";
import { layersOnSide, scopeOfLayer } from "../../configs/around-changes.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { Refusal } from "../../core/errors.ts";
import type { LayerRecord } from "../../core/records.ts";
import { checkOverrideSize, isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { problemsOf } from "../../log/findings.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import {
  checkedValues,
  patchValues,
  sealValues,
  valuesOf,
  valuesWrite,
  type ValuesWrite,
} from "./patch-values.ts";

const LAYERS_IN_A_ROW = 500;

/**
 * The rule of overrides and profiles. It checks the settings that change, each as merged with what it will
 * inherit, and encrypts any secret among them that is still plain text, as one from the log can be.
 */
export async function checkValues(changes: ChangeSet): Promise<void> {
  const layerChanges = ofKind(changes.requested, "PROFILE", "OVERRIDE");
  const unchecked = layerChanges.filter(
    ({ before, after }) => after && uncheckedBlueprints(before, after).length > 0,
  );
  const layersOf = await layersOnSide(
    changes,
    changes.all,
    "after",
    unchecked.flatMap((change) => {
      const layer = recordOf<LayerRecord>(change);
      return uncheckedBlueprints(change.before, layer).map((blueprintKey) => ({
        ...scopeOfLayer(layer),
        blueprintKey,
      }));
    }),
  );

  for (let start = 0; start < unchecked.length; start += LAYERS_IN_A_ROW) {
    // Lets other requests have their turn, and keeps the database from taking the transaction for a frozen one.
    if (start > 0) await changes.db.execute(sql`select 1`);
    await changes.findings.checkEach(unchecked.slice(start, start + LAYERS_IN_A_ROW), (layer, before) =>
      checkLayer(changes, layersOf(scopeOfLayer(layer)), before, layer),
    );
  }
  await changes.findings.checkEach(ofKind(changes.requested, "OVERRIDE"), ({ values }, before) => {
    if (!isDeepStrictEqual(values, before?.values)) checkOverrideSize(values);
    return [];
  });
}

function uncheckedBlueprints(before: LayerRecord | null, after: LayerRecord): string[] {
  const keys = "scope" in after ? Object.keys(after.values) : [after.blueprintKey];
  return keys.filter((key) => {
    const values = valuesOf(after, key);
    return (
      !isEmpty(values) && !checkedValues.has(values) && !isDeepStrictEqual(valuesOf(before, key), values)
    );
  });
}

async function checkLayer(
  changes: ChangeSet,
  layers: Layers | null,
  before: LayerRecord | null,
  layer: LayerRecord,
): Promise<Problem[]> {
  if (!layers) throw new Error("A layer's owner is missing, though it was checked.");
  const warnings: Problem[] = [];
  let draft = layer;
  for (const key of uncheckedBlueprints(before, layer)) {
    const write = { ...valuesWrite(layers, layer, key), stored: valuesOf(before, key) };
    const saved = await replaceValues(changes, write, valuesOf(layer, key));
    draft =
      "scope" in draft
        ? { ...draft, values: { ...draft.values, [key]: saved.values } }
        : { ...draft, values: saved.values };
    warnings.push(...saved.warnings);
  }
  changes.put("scope" in layer ? "OVERRIDE" : "PROFILE", layer, draft);
  return warnings;
}

/** Sends what differs, as an editor would, so that a stale value which stays as it is blocks nothing. */
async function replaceValues(
  changes: ChangeSet,
  write: ValuesWrite,
  values: Values,
): Promise<{ values: Values; warnings: Problem[] }> {
  try {
    const saved = await patchValues(changes, write, patchBetween(write.stored, values)).catch(
      (error: unknown) => void problemsOf(error),
    );
    // A patch can't say everything: a union's new tag, for one, drops what both branches hold.
    return saved && isDeepStrictEqual(saved.values, values)
      ? { ...saved, values }
      : await patchValues(changes, write, { unset: [""], set: values });
  } catch (error) {
    if (!changes.allows("MISFIT_VALUES") || !(error instanceof Refusal)) throw error;
    return {
      values: await sealValues(changes, write, values),
      warnings: error.problems.map((problem) => ({ ...problem, severity: "WARNING" })),
    };
  }
}

function patchBetween(stored: Values, wanted: Values, parent = ""): { set: Values; unset: string[] } {
  const unset = Object.keys(stored)
    .filter((name) => !Object.hasOwn(wanted, name))
    .map((name) => childPointer(parent, name));
  const set = Object.entries(wanted).flatMap(([name, value]): [string, unknown][] => {
    const was = Object.hasOwn(stored, name) ? stored[name] : undefined;
    if (isDeepStrictEqual(was, value)) return [];
    if (!isGroup(was) || !isGroup(value)) return [[name, value]];
    const inner = patchBetween(was, value, childPointer(parent, name));
    unset.push(...inner.unset);
    return [[name, inner.set]];
  });
  return { set: Object.fromEntries(set), unset };
}
