import type { AgentDefinition, Catalog, KeyHolders, Problem } from "@reins/agent-defs/internal";
import { and, inArray, ne } from "drizzle-orm";
import { withVersion, type Definition, type FileClaim } from "../../core/definition.ts";
import { warning } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ReadDb } from "../../database/database.ts";
import type { WriteContext } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import type { Store } from "../../log/store.ts";
import { definitions } from "../../log/table.ts";
import { tryPutBlueprint, type BlueprintState } from "./put-blueprint.ts";
import { shareFiles } from "./replicas.ts";
import { blueprints } from "./table.ts";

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
 * Makes the stored blueprints follow the files of all live servers, in one commit. None is deleted, so no
 * profile is lost. Returns the problems of files that loaded and still couldn't be stored.
 */
export async function storeCatalog(
  services: Omit<WriteContext, "viewer">,
  replicaId: string,
  catalog: Catalog,
): Promise<Problem[]> {
  // Hashed here, since nothing slow may run under the write lock.
  const own = new Map(
    catalog.agents.map((agent) => definitionOf(agent.definition)).map((it) => [it.version, it]),
  );
  const unstored: Problem[] = [];

  await commit(asServer(services, "catalog"), {}, async (changes) => {
    const files = await shareFiles(changes, replicaId, claimsOf(catalog));
    const unclaimed = new Map((await changes.findAll("BLUEPRINT", {})).map((record) => [record.id, record]));

    for (const { key, version, folder, path, problems } of await winningClaims(changes.db, files, own)) {
      const before = unclaimed.get(key) ?? null;
      unclaimed.delete(key);
      const origin = folder === null ? "BUILT_IN" : "CATALOG";
      if (before && !FROM_DISK.includes(before.origin) && (origin === "BUILT_IN" || version === null))
        continue;

      const definition = version === null ? null : (own.get(version) ?? (await changes.definition(version)));
      const state: BlueprintState = { origin, folder, path, status: "ONLINE", problems };
      const refusal = definition && (await tryPutBlueprint(changes, before, definition, state));
      if (definition && !refusal) continue;

      const reasons = refusal ? [{ ...refusal, path }] : problems;
      if (refusal) unstored.push(...reasons);
      if (before && FROM_DISK.includes(before.origin))
        changes.put("BLUEPRINT", before, { ...before, status: "BROKEN", problems: reasons });
    }

    for (const before of unclaimed.values()) {
      if (!FROM_DISK.includes(before.origin)) continue;
      changes.put("BLUEPRINT", before, { ...before, status: "REMOVED", problems: [fileGone(before)] });
    }
  });
  return unstored;
}

function claimsOf({ agents, unloaded }: Catalog): FileClaim[] {
  return [
    ...agents.map(({ definition, ...file }) => ({
      ...file,
      key: definition.key,
      version: definitionOf(definition).version,
    })),
    ...unloaded.flatMap(({ heldKeys, ...file }) => heldKeys.map((key) => ({ ...file, key, version: null }))),
  ];
}

/** For each key: a catalog file before a built-in agent, one that loads before one that doesn't, then the newest. */
async function winningClaims(
  db: ReadDb,
  files: FileClaim[],
  own: Map<string, Definition>,
): Promise<FileClaim[]> {
  const stored = await db
    .select({ version: definitions.version, revision: definitions.revision })
    .from(definitions)
    .where(
      isAnyOf(
        definitions.version,
        files.flatMap(({ version }) => version ?? []),
      ),
    );
  const firstStored = new Map(stored.map(({ version, revision }) => [version, revision]));
  const age = ({ version }: FileClaim): number =>
    version === null ? 0 : (firstStored.get(version) ?? Number.MAX_SAFE_INTEGER);

  const worstFirst = files
    // Another server's version that was never current isn't stored, so only that server can put it forward.
    .filter(({ version }) => version === null || own.has(version) || firstStored.has(version))
    .sort((a, b) => Number(a.folder !== null) - Number(b.folder !== null) || age(a) - age(b));
  return [...new Map(worstFirst.map((claim) => [claim.key, claim])).values()];
}

function fileGone({ path }: BlueprintRecord): Problem {
  const message =
    "No file defines this agent any more. It is no longer offered, and stays at its last good version where it is already chosen.";
  return warning("BLUEPRINT_REMOVED", message, path);
}
