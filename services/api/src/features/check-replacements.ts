import { replacementChain } from "../core/cascade/replacements.ts";
import { quote } from "../core/errors.ts";
import { badInput } from "../core/input.ts";
import type { Db } from "../database/database.ts";
import type { ChangeSet } from "../log/change-set.ts";
import { modelReplacements } from "../modules/models/table.ts";

/** Refuses a change set after which a retired model would be replaced by itself. */
export async function checkReplacements(tx: Db, changes: ChangeSet): Promise<void> {
  const changed = changes.ofKind("MODEL_REPLACEMENT");
  if (changed.length === 0) return;
  const replacements = new Map((await tx.select().from(modelReplacements)).map((it) => [it.id, it]));
  for (const { before, after } of changed) {
    if (after) replacements.set(after.id, after);
    else if (before) replacements.delete(before.id);
  }
  for (const { id } of changed.flatMap(({ after }) => after ?? [])) {
    const way = replacementChain(replacements, id).map(({ to }) => to);
    if (way.at(-1) !== id) continue;
    const circle = [id, ...way].map(quote).join(" → ");
    throw badInput("/to", `would close a circle: ${circle}. End one of those replacements first.`);
  }
}
