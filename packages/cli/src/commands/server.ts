import { statSync } from "node:fs";
import { constants } from "node:os";
import { backUp, rekey as rekeySecrets, restore as restoreBackup, type RestoreOptions } from "@reins/api";
import { count, print } from "../output/print.ts";

export { serve } from "@reins/api";

export async function rekey(env: NodeJS.ProcessEnv): Promise<number> {
  const { rewritten, total } = await rekeySecrets(env);
  print(`Re-encrypted ${rewritten} of ${count(total, "secret")}. Only the first key is needed now.`);
  return 0;
}

export async function backup(env: NodeJS.ProcessEnv, file: string, release: string): Promise<number> {
  if (file === "-") throw new Error("A backup can't go to standard output. Name a file.");
  // Exiting, unlike dying of the signal, lets the unfinished file be removed.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const { revision, keys, adminTokenFile } = await backUp(env, file, release);
  print(`Backed up revision ${revision} to ${file} (${readableSize(statSync(file).size)}).`);
  for (const { secrets, file: keyFile } of keys) {
    const key = keyFile ? `the key in ${keyFile}` : "a key of the server's REINS_SECRET_KEY";
    print(`It holds ${count(secrets, "secret")} encrypted with ${key}. Keep that too: a restore needs it.`);
  }
  if (adminTokenFile) {
    print(
      `It doesn't hold the admin token. To go on using it, set REINS_ADMIN_TOKEN to the text of ${adminTokenFile}.`,
    );
  }
  return 0;
}

export async function restore(
  env: NodeJS.ProcessEnv,
  file: string,
  options: RestoreOptions,
): Promise<number> {
  const { header, revision, unreadableSecrets, skippedTables } = await restoreBackup(env, file, options);
  print(`Restored revision ${header.revision}, as of ${header.takenAt}. Revisions go on from ${revision}.`);
  for (const table of skippedTables) print(`Left out the table "${table}", which isn't one of Reins's.`);
  if (unreadableSecrets > 0)
    print(`${count(unreadableSecrets, "secret")} can't be read without the missing key.`);
  if (header.keys.length > 0 && env.REINS_SECRET_KEY) print("Give the server the same REINS_SECRET_KEY.");
  print("Tokens are as they were then: revoke again any that you have revoked since.");
  return 0;
}

function readableSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
