import { eq, isNull } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { ReadDb } from "../../database/database.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { erasing } from "../../log/table.ts";
import { checkIncludesOfBlueprint } from "../snippets/check-includes.ts";
import { newestAliveVersions } from "./liveness.ts";
import { heartbeats } from "./table.ts";

/** The rule of blueprints, so that a direct write, a revert and a release do the same. */
export async function checkBlueprints(changes: ChangeSet): Promise<void> {
  for (const { before, after } of ofKind(changes.all, "BLUEPRINT")) {
    if (before && !after) {
      await checkMayDelete(changes.db, before);
      changes.onSave.push((tx) => tx.delete(heartbeats).where(eq(heartbeats.blueprintKey, before.id)));
    }
    // A built-in agent or a catalog file may have given way to this one.
    if (before && (!after || (before.origin === "PUSH" && after.origin !== "PUSH")))
      changes.afterCommit.push(() => changes.context.catalog?.reload());
    const pushed = after?.origin === "PUSH" && after.version !== before?.version;
    const definition = pushed && (await changes.definition(after.version));
    if (definition) await checkIncludesOfBlueprint(changes, definition);
  }
}

export async function checkMayDelete(
  db: ReadDb,
  { id, origin, status, path }: BlueprintRecord,
): Promise<void> {
  // An erased project's hidden records may still point to the blueprint, and this write can't find them.
  if ((await db.$count(erasing, isNull(erasing.subject))) > 0) {
    const message = `Blueprint ${quote(id)} can't be deleted while a project is being erased. Try again when the erasures query says that it is done.`;
    throw new ReinsError("IN_USE", message, "/key");
  }
  // A pushed file has nothing that could stop, so it can always go.
  if (origin === "PUSH" || status === "REMOVED") return;
  if (origin === "WORKER" && !(await newestAliveVersions(db, [id])).has(id)) return;
  const remedy = {
    WORKER: "is online. Stop its workers, and wait for their last heartbeat to run out",
    CATALOG: `still has its file. Remove ${path} first`,
    BUILT_IN: "is built in. Start the server with REINS_BUILTIN_AGENTS=false first",
  }[origin];
  throw new ReinsError("IN_USE", `Blueprint ${quote(id)} ${remedy}.`, "/key");
}
