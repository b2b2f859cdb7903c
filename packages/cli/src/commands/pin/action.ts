import type { Client } from "@reins/client";
import { editProfiles, type ProfileScope } from "../../blueprints/edit-profiles.ts";
import { fetchVersions } from "../../blueprints/versions.ts";
import { withClient } from "../../client/with-client.ts";
import { EffectiveAgentDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import type { pin } from "./command.ts";

const DEFAULT_PROFILE = "default";

export function action(blueprint: string, flags: FlagsOf<typeof pin>): Promise<number> {
  return withClient(flags, async (client) => {
    const { current, all, isCode } = await fetchVersions(client, blueprint);
    if (isCode) {
      throw new Error(
        `"${blueprint}" is a code agent. Its workers name their own version, so a pin wouldn't hold them. Deploy the workers of the version that you want.`,
      );
    }
    const target = flags.to === "current" ? current : expandPrefix(flags.to, all);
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
    printBulkResult(result);
    return 0;
  });
}

/**
 * Finds the one version that starts with `prefix`, since the console shows only a version's start.
 * A prefix that matches none or several is returned unchanged, for the server to refuse.
 */
function expandPrefix(prefix: string | undefined, versions: string[]): string | undefined {
  if (prefix === undefined) return undefined;
  if (prefix === "") throw new Error('--to needs a version, or "current".');
  const matches = versions.filter((version) => version.startsWith(prefix));
  return matches.length === 1 ? matches[0] : prefix;
}

/** The version and the profile that the agent runs with in a scope now. */
async function effectiveAgent(
  client: Client,
  { project, blueprint, revision }: ProfileScope,
  profile?: string,
): Promise<{ blueprintVersion: string; profileKey: string | null }> {
  const request = { project, blueprint, profile, atLeast: revision };
  const agent = (await client.request(EffectiveAgentDocument, request)).effectiveConfig?.agent;
  if (!agent) throw new Error(`There is no agent "${blueprint}".`);
  return agent;
}
