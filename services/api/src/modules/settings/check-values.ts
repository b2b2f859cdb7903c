import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs";
import { childPointer, isGroup, type Values, type ValuesPatch } from "@reins/settings";
import { sql } from "drizzle-orm";
import { layersAround, placeOfLayer } from "../../configs/around-changes.ts";
import { valuesBeneathOverride, valuesBeneathProfile } from "../../core/cascade/settings.ts";
import { blueprintOf, stackWithOverride, stackWithProfile } from "../../core/cascade/stack.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { Refusal } from "../../core/errors.ts";
import type { LayerRecord } from "../../core/records.ts";
import { checkOverrideSize, valuesFor } from "../../core/values.ts";
import { patchValues, sealValues, type ValuesWrite } from "./patch-values.ts";
import { secretOwner } from "../secrets/service.ts";
import type { Allowances, Checking } from "../../features/history/checks/checking.ts";
import { problemsOf } from "../../log/findings.ts";

const LAYERS_IN_A_ROW = 500;

/** Checks and seals the settings that change, each as merged with what it will inherit. */
export async function checkValues(checking: Checking, allowances: Allowances): Promise<void> {
  const { context, tx, changes, findings } = checking;
  const writes = [...changes.ofKind("PROFILE"), ...changes.ofKind("OVERRIDE")].flatMap((change) => {
    const { before, after } = change;
    const blueprints = after ? changedBlueprints(before, after) : [];
    return after && blueprints.length > 0 ? [{ change, after, blueprints }] : [];
  });
  if (writes.length === 0) return;
  const places = writes.flatMap(({ after, blueprints }) =>
    blueprints.map((blueprintKey) => ({ ...placeOfLayer(after), blueprintKey })),
  );
  const around = await layersAround(context.store, tx, changes, places);

  for (let start = 0; start < writes.length; start += LAYERS_IN_A_ROW) {
    // Lets other requests have their turn, and keeps the database from taking the transaction for a frozen one.
    if (start > 0) await tx.execute(sql`select 1`);
    const checks = writes.slice(start, start + LAYERS_IN_A_ROW).map(({ change, after, blueprints }) =>
      findings.check(change, async () => {
        const layers = around.after(placeOfLayer(after));
        if (!layers) throw new Error("A layer's owner is missing, though it was checked.");
        const warnings: Problem[] = [];
        let draft = after;
        for (const key of blueprints) {
          const write = valuesWrite(layers, change.before, after, key);
          const saved = await replaceValues(checking, write, valuesOf(after, key), allowances);
          draft =
            "scope" in draft
              ? { ...draft, values: { ...draft.values, [key]: saved.values } }
              : { ...draft, values: saved.values };
          warnings.push(...saved.warnings);
        }
        if ("scope" in draft) checkOverrideSize(draft.values);
        changes.put(change.kind, change.before, draft);
        return warnings;
      }),
    );
    await Promise.all(checks);
  }
}

function valuesOf(layer: LayerRecord | null, blueprintKey: string): Values {
  return layer && "scope" in layer ? valuesFor(layer, blueprintKey) : (layer?.values ?? {});
}

function changedBlueprints(before: LayerRecord | null, after: LayerRecord): string[] {
  const keys = "scope" in after ? Object.keys(after.values) : [after.blueprintKey];
  return keys.filter((key) => !isDeepStrictEqual(valuesOf(before, key), valuesOf(after, key)));
}

type Replacement = Omit<ValuesWrite, "patch">;

function valuesWrite(
  layers: Layers,
  before: LayerRecord | null,
  layer: LayerRecord,
  key: string,
): Replacement {
  const stored = valuesOf(before, key);
  return "scope" in layer
    ? {
        stored,
        owner: secretOwner("OVERRIDE", layer.id, key),
        blueprint: blueprintOf(stackWithOverride(layers, layer, key)),
        inherited: valuesBeneathOverride(layers, layer, key),
        path: childPointer("/values", key),
      }
    : {
        stored,
        owner: secretOwner("PROFILE", layer.id, key),
        blueprint: blueprintOf(stackWithProfile(layers, layer)),
        inherited: valuesBeneathProfile(layers, layer),
        path: "/values",
      };
}

/** Sends what differs, as an editor would, so that a stale value which stays as it is blocks nothing. */
async function replaceValues(
  { context, tx, changes }: Checking,
  write: Replacement,
  values: Values,
  { misfitValues }: Allowances,
): Promise<{ values: Values; warnings: Problem[] }> {
  const send = (patch: ValuesPatch): ReturnType<typeof patchValues> =>
    patchValues(context, tx, changes, { ...write, patch });
  try {
    const saved = await send(patchBetween(write.stored, values)).catch(
      (error: unknown) => void problemsOf(error),
    );
    // A patch can't say everything: a union's new tag, for one, drops what both branches hold.
    return saved && isDeepStrictEqual(saved.values, values)
      ? saved
      : await send({ unset: [""], set: values });
  } catch (error) {
    if (!misfitValues || !(error instanceof Refusal)) throw error;
    return {
      values: await sealValues(context, tx, changes, { ...write, values }),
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
