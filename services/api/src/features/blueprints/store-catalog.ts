import type { AgentDefinition, Catalog, KeyHolders, Problem } from "@reins/agent-defs";
import { and, inArray, ne } from "drizzle-orm";
import { withVersion, type Definition } from "../../core/definition.ts";
import { ReinsError, warning } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { commit } from "../../store/commit.ts";
import type { Store } from "../../store/store.ts";
import { blueprints } from "../../store/tables.ts";
import type { Services } from "../context.ts";
import { putBlueprint, type BlueprintState } from "./put-blueprint.ts";

const FROM_DISK: BlueprintRecord["origin"][] = ["BUILT_IN", "CATALOG"];

/** The reader hands back the same object for a file that hasn't changed, so each is hashed once. */
const hashed = new WeakMap<AgentDefinition, Definition>();

function definitionOf(file: AgentDefinition): Definition {
  const definition =
    hashed.get(file) ??
    withVersion({ ...file, translations: [], startEvents: [], stopEvents: [], steps: [] });
  hashed.set(file, definition);
  return definition;
}

export async function storedKeyHolders({ db }: Store): Promise<KeyHolders> {
  const held = await db
    .select()
    .from(blueprints)
    .where(and(inArray(blueprints.origin, FROM_DISK), ne(blueprints.status, "REMOVED")));
  return new Map(held.flatMap(({ id, folder, path }) => (path === null ? [] : [[id, { folder, path }]])));
}

/**
 * Makes the stored blueprints follow the files, in one commit. None is deleted, so no profile is lost.
 * Returns the problems of files that loaded and still couldn't be stored.
 */
export async function storeCatalog(
  { store, keyring }: Pick<Services, "store" | "keyring">,
  catalog: Catalog,
): Promise<Problem[]> {
  // Hashed here, since nothing slow may run under the write lock.
  const agents = catalog.agents.map((agent) => ({ ...agent, definition: definitionOf(agent.definition) }));
  const failures = new Map(
    catalog.unloaded.flatMap((file) => file.heldKeys.map((key) => [key, file.problems] as const)),
  );
  const unstored: Problem[] = [];

  await commit(store, { actor: "catalog", note: null }, async (tx, changes) => {
    const unclaimed = new Map((await tx.select().from(blueprints)).map((record) => [record.id, record]));

    for (const { definition, folder, path, problems } of agents) {
      const before = unclaimed.get(definition.key) ?? null;
      const origin = folder === null ? "BUILT_IN" : "CATALOG";
      if (origin === "BUILT_IN" && before && !FROM_DISK.includes(before.origin)) continue;
      try {
        const state: BlueprintState = { origin, folder, path, status: "ONLINE", problems };
        await putBlueprint(keyring, tx, changes, { before, definition, state });
        unclaimed.delete(definition.key);
      } catch (error) {
        // Thrown at the first secret, before anything of this blueprint is in the change set.
        if (!(error instanceof ReinsError && error.code === "NO_SECRET_KEY")) throw error;
        const problem = { ...error.toProblem(), path };
        unstored.push(problem);
        failures.set(definition.key, [problem]);
      }
    }

    for (const before of unclaimed.values()) {
      if (!FROM_DISK.includes(before.origin)) continue;
      const problems = failures.get(before.id);
      const health: Pick<BlueprintRecord, "status" | "problems"> = problems
        ? { status: "BROKEN", problems }
        : { status: "REMOVED", problems: [fileGone(before)] };
      changes.put("BLUEPRINT", before, { ...before, ...health });
    }
  });
  return unstored;
}

function fileGone({ path }: BlueprintRecord): Problem {
  const message =
    "No file defines this agent any more. It is no longer offered, and stays at its last good version where it is already chosen.";
  return warning("BLUEPRINT_REMOVED", message, path);
}
