import type { Client } from "@reins/client";
import type { ConnectionFlags } from "../connection.ts";
import { AgentInForceDocument, BlueprintVersionsDocument } from "../generated/operations.ts";
import { printOutcome } from "../output/bulk-outcome.ts";
import { editProfiles, type EditFlags, type Place } from "../profile-edit.ts";
import { withClient } from "../with-client.ts";

export type UnpinFlags = ConnectionFlags & EditFlags;

export interface PinFlags extends UnpinFlags {
  to?: string;
}

const DEFAULT_PROFILE = "default";

export function pin(blueprint: string, flags: PinFlags): Promise<number> {
  return withClient(flags, async (client) => {
    const { current, all } = await versionsOf(client, blueprint);
    const target = flags.to === "current" ? current : completed(flags.to, all);
    const outcome = await editProfiles(client, blueprint, flags, async (profiles, place) => {
      for (const [key, profile] of profiles) {
        profile.blueprintVersion = target ?? (await inForce(client, place, key)).blueprintVersion;
      }
      const { profileKey, blueprintVersion } = await inForce(client, place);
      if (profileKey !== null && profiles.has(profileKey)) return;
      if (profiles.has(DEFAULT_PROFILE)) {
        const where = place.project === undefined ? "global profiles" : `profiles in "${place.project}"`;
        throw new Error(`Make one of the ${where} of "${blueprint}" the default first, to hold the pin.`);
      }
      profiles.set(DEFAULT_PROFILE, { isDefault: true, blueprintVersion: target ?? blueprintVersion });
    });
    printOutcome(outcome);
    return 0;
  });
}

export function unpin(blueprint: string, flags: UnpinFlags): Promise<number> {
  return withClient(flags, async (client) => {
    // A mistyped key has no pins, which would pass for success.
    await versionsOf(client, blueprint);
    const outcome = await editProfiles(client, blueprint, flags, (profiles) => {
      for (const profile of profiles.values()) delete profile.blueprintVersion;
    });
    printOutcome(outcome);
    return 0;
  });
}

async function versionsOf(client: Client, key: string): Promise<{ current: string; all: string[] }> {
  const { blueprint } = await client.request(BlueprintVersionsDocument, { key });
  if (!blueprint) throw new Error(`There is no agent "${key}".`);
  return { current: blueprint.version, all: blueprint.versions.map(({ version }) => version) };
}

/** The console shows only the start of a version. What fits none or several is left for the server to refuse. */
function completed(start: string | undefined, versions: string[]): string | undefined {
  if (start === undefined) return undefined;
  if (start === "") throw new Error('--to needs a version, or "current".');
  const matches = versions.filter((version) => version.startsWith(start));
  return matches.length === 1 ? matches[0] : start;
}

async function inForce(
  client: Client,
  { project, blueprint, revision }: Place,
  profile?: string,
): Promise<{ blueprintVersion: string; profileKey: string | null }> {
  const request = { project, blueprint, profile, atLeast: revision };
  const agent = (await client.request(AgentInForceDocument, request)).effectiveConfig?.agent;
  if (!agent) throw new Error(`There is no agent "${blueprint}".`);
  return agent;
}
