import { eq, isNull } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkNeedsNoForce, deleteWithDependents } from "../../log/references.ts";
import { erasing } from "../../log/table.ts";
import { newestAliveVersions } from "./liveness.ts";
import { heartbeats } from "./table.ts";

/** Its definitions stay, as the log and runs point to them. */
export async function deleteBlueprint(
  changes: ChangeSet,
  { key, force }: { key: string; force?: boolean | null },
  { catalog }: Context,
): Promise<{ deleted: boolean }> {
  const blueprint = await changes.find("BLUEPRINT", key);
  if (!blueprint) return { deleted: false };
  // An erased project's hidden records may still point to the blueprint, and this write can't find them.
  if ((await changes.db.$count(erasing, isNull(erasing.subject))) > 0) {
    const message = `Blueprint ${quote(key)} can't be deleted while a project is being erased. Try again when the erasures query says that it is done.`;
    throw new ReinsError("IN_USE", message, "/key");
  }
  await checkIsGone(changes.db, blueprint);
  if (!force) {
    await checkNeedsNoForce(
      changes,
      "BLUEPRINT",
      blueprint,
      (found) =>
        `Blueprint ${quote(key)} is still used by ${found}. Pass force to delete its profiles, and take it out of the overrides.`,
    );
  }

  await deleteWithDependents(changes, "BLUEPRINT", [blueprint]);
  changes.onSave.push((tx) => tx.delete(heartbeats).where(eq(heartbeats.blueprintKey, key)));
  // A built-in agent may have given way to this one.
  changes.afterCommit.push(() => catalog.reload());
  return { deleted: true };
}

/** A pushed file has nothing that could stop, so it can always go. */
async function checkIsGone(db: ReadDb, { id, origin, status, path }: BlueprintRecord): Promise<void> {
  if (origin === "PUSH" || status === "REMOVED") return;
  if (origin === "WORKER" && !(await newestAliveVersions(db, [id])).has(id)) return;
  const remedy = {
    WORKER: "is online. Stop its workers, and wait for their last heartbeat to run out",
    CATALOG: `still has its file. Remove ${path} first`,
    BUILT_IN: "is built in. Start the server with REINS_BUILTIN_AGENTS=false first",
  }[origin];
  throw new ReinsError("IN_USE", `Blueprint ${quote(id)} ${remedy}.`, "/key");
}
