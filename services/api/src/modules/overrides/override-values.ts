import type { Problem } from "@reins/agent-defs";
import { childPointer, type Values, type ValuesPatch } from "@reins/settings";
import { readLayers } from "../../configs/layers.ts";
import type { Scope } from "../../configs/snapshot.ts";
import { valuesBeneathOverride } from "../../core/cascade/settings.ts";
import { blueprintOf, stackWithOverride } from "../../core/cascade/stack.ts";
import { blueprintNotFound, quote } from "../../core/errors.ts";
import { badInput } from "../../core/input.ts";
import type { OverrideRecord } from "../../core/records.ts";
import { checkOverrideSize, isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Db } from "../../database/database.ts";
import type { Context } from "../../graphql/context.ts";
import { patchValues } from "../settings/patch-values.ts";
import { secretOwner } from "../secrets/service.ts";

export interface BlueprintValuesPatch extends ValuesPatch {
  blueprint: string;
}

/** Patches a list's or task's values, one blueprint after another. */
export async function patchOverrideValues(
  context: Context,
  tx: Db,
  changes: ChangeSet,
  { draft, scope, patches }: { draft: OverrideRecord; scope: Scope; patches: BlueprintValuesPatch[] },
): Promise<{ values: Record<string, Values>; warnings: Problem[] }> {
  const byBlueprint = new Map(Object.entries(draft.values));
  const patched = new Set<string>();
  const warnings: Problem[] = [];

  for (const { blueprint, ...patch } of patches) {
    const path = childPointer("/values", blueprint);
    if (patched.has(blueprint))
      throw badInput("/values", `names ${quote(blueprint)} twice. Send one patch for each blueprint.`);
    patched.add(blueprint);

    const layers = await readLayers(context.store, tx, { ...scope, blueprint });
    if (!layers.agent(blueprint)) throw blueprintNotFound(blueprint, path);
    const saved = await patchValues(context, tx, changes, {
      owner: secretOwner("OVERRIDE", draft.id, blueprint),
      blueprint: blueprintOf(stackWithOverride(layers, draft, blueprint)),
      inherited: valuesBeneathOverride(layers, draft, blueprint),
      stored: byBlueprint.get(blueprint) ?? {},
      patch,
      path,
    });
    if (isEmpty(saved.values)) byBlueprint.delete(blueprint);
    else byBlueprint.set(blueprint, saved.values);
    warnings.push(...saved.warnings);
  }

  const values = Object.fromEntries(byBlueprint);
  checkOverrideSize(values);
  return { values, warnings };
}
