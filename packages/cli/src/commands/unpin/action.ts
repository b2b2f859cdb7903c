import { editProfiles } from "../../blueprints/edit-profiles.ts";
import { fetchVersions } from "../../blueprints/versions.ts";
import { withClient } from "../../client/with-client.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printBulkResult } from "../../output/bulk-result.ts";
import type { unpin } from "./command.ts";

export function action(blueprint: string, flags: FlagsOf<typeof unpin>): Promise<number> {
  return withClient(flags, async (client) => {
    // Checks that the agent exists. A mistyped key has no pins, so unpinning it would seem to succeed.
    await fetchVersions(client, blueprint);
    const result = await editProfiles(client, blueprint, flags, (profiles) => {
      for (const profile of profiles.values()) delete profile.blueprintVersion;
    });
    printBulkResult(result, flags);
    return 0;
  });
}
