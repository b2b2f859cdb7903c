import { restore as restoreBackup } from "@reins/api";
import { serverEnvironment } from "../../options/server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print } from "../../output/print.ts";
import type { restore } from "./command.ts";

export async function action(file: string, flags: FlagsOf<typeof restore>): Promise<number> {
  const env = serverEnvironment(flags);
  const { replace = false, allowMissingKey = false } = flags;
  const restored = await restoreBackup(env, file, { replace, allowMissingKey });
  const { header, revision, unreadableSecrets, skippedTables, revokedTokens, erasures, webhooks } = restored;

  print(`Restored revision ${header.revision}, as of ${header.takenAt}. Revisions go on from ${revision}.`);
  for (const table of skippedTables) print(`Left out the table "${table}", which isn't one of Reins's.`);
  if (unreadableSecrets > 0)
    print(`${count(unreadableSecrets, "secret")} can't be read without the missing key.`);
  if (header.keys.length > 0 && env.REINS_SECRET_KEY) print("Give the server the same REINS_SECRET_KEY.");
  if (revokedTokens > 0)
    print(`${count(revokedTokens, "token")} of the backup had been revoked since, which holds.`);
  if (erasures > 0) print(`Carried out again ${count(erasures, "erasure")} that the backup predates.`);
  if (webhooks > 0) print(`Switched off ${count(webhooks, "webhook")}. Each goes on once it is switched on.`);
  if (!replace) {
    print("Tokens are as they were then: revoke again any that you have revoked since.");
    print("What you have erased since is back: erase it again.");
  }
  return 0;
}
