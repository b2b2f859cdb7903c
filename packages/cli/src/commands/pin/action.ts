import type { Client } from "@reins/client";
import { editProfiles, type ProfileScope } from "../../blueprints/edit-profiles.ts";
import { fetchVersions, findVersion } from "../../blueprints/versions.ts";
import { withClient } from "../../client/with-client.ts";
import { EffectiveAgentDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import type { pin } from "./command.ts";

const DEFAULT_PROFILE = "default";

export function action(blueprint: string, flags: FlagsOf<typeof pin>): Promise<number> {
  return withClient(flags, async (client) => {
    if (flags.to === "") throw new Error('--to needs a version, or "current".');
    const versions = await fetchVersions(client, blueprint);
    if (versions.isCode) {
      throw new Error(
        `"${blueprint}" is a code agent. Its workers name their own version, so a pin wouldn't hold them. Deploy the workers of the version that you want.`,
      );
    }
    const target = flags.to && findVersion(versions, flags.to).version;
    const result = await editProfiles(client, blueprint, flags, async (profiles, scope) => {
      for (const [key, profile] of profiles) {
        profile.blueprintVersion = target ?? (await effectiveAgent(client, scope, key)).blueprintVersion;
      }
      // A pin lives in a profile, so a scope that uses none of its own by default needs one.
      const { profileKey, blueprintVersion } = await effectiveAgent(client, scope);
      if (profileKey !== null && profiles.has(profileKey)) return;
      if (profiles.has(DEFAULT_PROFILE)) {
        const where = scope.project === undefined ? "global profiles" : `profiles in "${scope.project}"`;
        throw new Error(`Make one of the ${where} of "${blueprint}" the default first, to hold the pin.`);
      }
      profiles.set(DEFAULT_PROFILE, { isDefault: true, blueprintVersion: target ?? blueprintVersion });
    });
    printBulkResult(result, flags);
    return 0;
  });
}

/** The version and the profile that the agent runs with in a scope now. */
async function effectiveAgent(
  client: Client,
  { project, blueprint, revision }: ProfileScope,
  profile?: string,
): Promise<{ blueprintVersion: string; profileKey: string | null }> {
  const request = { project, blueprint, profile, atLeast: revision };
  const { effectiveConfig } = await client.request(EffectiveAgentDocument, request);
  // A trial's version isn't stored yet, so nothing can be pinned to it.
  const agent = (effectiveConfig?.trial?.controlConfig ?? effectiveConfig)?.agent;
  if (!agent) throw new Error(`There is no agent "${blueprint}".`);
  return agent;
}
