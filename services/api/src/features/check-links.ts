import type { Problem } from "@reins/agent-defs";
import { blueprintWarnings } from "../core/blueprint-health.ts";
import { blueprintNotFound, profileNotFound, versionNotFound } from "../core/errors.ts";
import { profileId } from "../core/ids.ts";
import type { Draft } from "../core/records.ts";
import type { ChangeSet } from "../log/change-set.ts";
import type { Db } from "../database/database.ts";
import { findAfter } from "../log/lookups.ts";
import type { Store } from "../log/store.ts";

type Choice = Pick<Draft<"OVERRIDE">, "projectId" | "agentBlueprint" | "agentProfile">;

/** Only a new choice is checked, so a profile that was deleted since blocks no edit of another field. */
export async function checkChoice(
  tx: Db,
  changes: ChangeSet,
  choice: Choice,
  before: Choice | null,
): Promise<Problem[]> {
  const { agentBlueprint, agentProfile } = choice;
  const unchanged = agentBlueprint === before?.agentBlueprint && agentProfile === before.agentProfile;
  if (agentBlueprint === null || unchanged) return [];

  const blueprint = await findAfter(tx, changes, "BLUEPRINT", agentBlueprint);
  if (!blueprint) throw blueprintNotFound(agentBlueprint, "/agent/blueprint");
  if (await choosesMissingProfile(tx, changes, choice))
    throw profileNotFound(agentBlueprint, agentProfile ?? "", "/agent/profile");
  return blueprintWarnings(blueprint);
}

export async function choosesMissingProfile(tx: Db, changes: ChangeSet, choice: Choice): Promise<boolean> {
  const found = await Promise.all(
    chosenProfileIds(choice).map((id) => findAfter(tx, changes, "PROFILE", id)),
  );
  return found.length > 0 && found.every((profile) => profile === null);
}

/** The project's profile of that key and the global one, either of which will do. */
export function chosenProfileIds({ projectId, agentBlueprint, agentProfile }: Choice): string[] {
  if (agentBlueprint === null || agentProfile === null) return [];
  return [projectId, null].map((scope) => profileId(scope, agentBlueprint, agentProfile));
}

export async function checkPin(
  store: Store,
  tx: Db,
  { blueprintKey, blueprintVersion }: Draft<"PROFILE">,
): Promise<void> {
  if (blueprintVersion === null || (await store.definitions.get(tx, blueprintVersion))?.key === blueprintKey)
    return;
  throw versionNotFound(blueprintKey, blueprintVersion, "/blueprintVersion");
}
