import type { AgentDefinition, Catalog, KeyHolders, Problem } from "@reins/agent-defs";
import { ne } from "drizzle-orm";
import { warning } from "../../core/errors.ts";
import { contentHash } from "../../core/hash.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { commit } from "../../store/commit.ts";
import type { Store } from "../../store/store.ts";
import { blueprints } from "../../store/tables.ts";

/** The reader hands back the same object for a file that hasn't changed, so each is hashed once. */
const versions = new WeakMap<AgentDefinition, string>();

function versionOf(definition: AgentDefinition): string {
  const version = versions.get(definition) ?? contentHash(definition);
  versions.set(definition, version);
  return version;
}

export async function storedKeyHolders({ db }: Store): Promise<KeyHolders> {
  const held = await db.select().from(blueprints).where(ne(blueprints.status, "REMOVED"));
  return new Map(held.flatMap(({ id, folder, path }) => (path === null ? [] : [[id, { folder, path }]])));
}

/** Makes the stored blueprints follow the files, in one commit. None is deleted, so no profile is lost. */
export async function storeCatalog(store: Store, catalog: Catalog): Promise<void> {
  // Hashed here, since nothing slow may run under the write lock.
  const agents = catalog.agents.map((agent) => ({ ...agent, version: versionOf(agent.definition) }));
  const brokenFiles = new Map(
    catalog.unloaded.flatMap((file) => file.heldKeys.map((key) => [key, file] as const)),
  );

  await commit(store, { actor: "catalog", note: null }, async (tx, changes) => {
    const unclaimed = new Map((await tx.select().from(blueprints)).map((record) => [record.id, record]));

    for (const { definition, version, folder, path, problems } of agents) {
      const id = definition.key;
      const before = unclaimed.get(id) ?? null;
      unclaimed.delete(id);
      if (before?.version !== version) changes.keepDefinition({ ...definition, version });
      changes.put("BLUEPRINT", before, {
        id,
        version,
        source: "FILE",
        folder,
        path,
        status: "ONLINE",
        problems,
      });
    }

    for (const before of unclaimed.values()) {
      const file = brokenFiles.get(before.id);
      const health: Pick<BlueprintRecord, "status" | "problems"> = file
        ? { status: "BROKEN", problems: file.problems }
        : { status: "REMOVED", problems: [fileGone(before)] };
      changes.put("BLUEPRINT", before, { ...before, ...health });
    }
  });
}

function fileGone({ path }: BlueprintRecord): Problem {
  const message =
    "No file defines this agent any more. It is no longer offered, and stays at its last good version where it is already chosen.";
  return warning("BLUEPRINT_REMOVED", message, path);
}
