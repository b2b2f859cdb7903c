import { quote } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkNeedsNoForce, deleteWithDependents } from "../../log/references.ts";
import { checkMayDelete } from "./check-blueprints.ts";

/** Its definitions stay, as the log and runs point to them. */
export async function deleteBlueprint(
  changes: ChangeSet,
  { key, force }: { key: string; force?: boolean | null },
): Promise<{ deleted: boolean }> {
  const blueprint = await changes.find("BLUEPRINT", key);
  if (!blueprint) return { deleted: false };
  // Before force is offered, which wouldn't help.
  await checkMayDelete(changes.db, blueprint);
  const describe = (found: string): string =>
    `Blueprint ${quote(key)} is still used by ${found}. Pass force to delete its profiles, and take it out of the overrides.`;
  if (force) changes.allow("FORCED", ({ id }) => id === key);
  else await checkNeedsNoForce(changes, "BLUEPRINT", blueprint, describe);
  await deleteWithDependents(changes, "BLUEPRINT", [blueprint]);
  return { deleted: true };
}
