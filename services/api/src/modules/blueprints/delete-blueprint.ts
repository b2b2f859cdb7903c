import { eq, or } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { setsNothing } from "../../core/layer-fields.ts";
import { holdingLocks } from "../../core/locks.ts";
import type { BlueprintRecord, OverrideRecord } from "../../core/records.ts";
import type { Db } from "../../database/database.ts";
import { checkUnused, write, type Deleted, type WriteInput } from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import { findRecord, findToChange } from "../../log/lookups.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { agentToggles } from "../switches/table.ts";
import { newestAliveVersions } from "./liveness.ts";
import { holdsValuesFor } from "./put-blueprint.ts";
import { heartbeats } from "./table.ts";

/** Its definitions stay, as the log and runs point to them. */
export async function deleteBlueprint(
  context: Context,
  input: WriteInput & { key: string; force?: boolean | null },
): Promise<Deleted> {
  const { key } = input;
  const written = await write(context, "administer", input, async (tx, changes) => {
    const blueprint = await findRecord(tx, "BLUEPRINT", key);
    if (!blueprint) return { deleted: false };
    await checkIsGone(tx, blueprint);

    const itsProfiles = await findToChange(tx, "PROFILE", eq(profiles.blueprintKey, key));
    const naming = await findToChange(
      tx,
      "OVERRIDE",
      or(eq(overrides.agentBlueprint, key), holdsValuesFor(key)),
    );
    if (!input.force) {
      checkUnused(
        { profile: itsProfiles.length, override: naming.length },
        (found) =>
          `Blueprint ${quote(key)} is still used by ${found}. Pass force to delete its profiles, and take it out of the overrides.`,
      );
    }

    changes.remove("BLUEPRINT", [blueprint]);
    changes.remove("PROFILE", itsProfiles);
    changes.remove(
      "AGENT_TOGGLE",
      await findToChange(tx, "AGENT_TOGGLE", eq(agentToggles.blueprintKey, key)),
    );
    for (const before of naming) {
      const draft = withoutBlueprint(before, key);
      if (setsNothing(draft)) changes.remove("OVERRIDE", [before]);
      else changes.put("OVERRIDE", before, draft);
    }
    if (!changes.isDryRun) await tx.delete(heartbeats).where(eq(heartbeats.blueprintKey, key));
    return { deleted: true };
  });
  // A built-in agent may have given way to this one.
  if (written.deleted && !input.dryRun) context.catalog.reload();
  return written;
}

/** A pushed file has nothing that could stop, so it can always go. */
async function checkIsGone(tx: Db, { id, origin, status, path }: BlueprintRecord): Promise<void> {
  if (origin === "PUSH" || status === "REMOVED") return;
  if (origin === "WORKER" && !(await newestAliveVersions(tx, [id])).has(id)) return;
  const remedy = {
    WORKER: "is online. Stop its workers, and wait for their last heartbeat to run out",
    CATALOG: `still has its file. Remove ${path} first`,
    BUILT_IN: "is built in. Start the server with REINS_BUILTIN_AGENTS=false first",
  }[origin];
  throw new ReinsError("IN_USE", `Blueprint ${quote(id)} ${remedy}.`, "/key");
}

function withoutBlueprint(override: OverrideRecord, key: string): OverrideRecord {
  const rest = {
    ...override,
    ...(override.agentBlueprint === key && { agentBlueprint: null, agentProfile: null }),
    values: Object.fromEntries(Object.entries(override.values).filter(([name]) => name !== key)),
  };
  return { ...rest, locks: holdingLocks(rest) };
}
