import { statSync } from "node:fs";
import { constants } from "node:os";
import { backUp } from "@reins/api";
import { serverEnvironment } from "../../options/server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print } from "../../output/print.ts";
import { VERSION } from "../../output/version.ts";
import type { backup } from "./command.ts";

export async function action(file: string, flags: FlagsOf<typeof backup>): Promise<number> {
  if (file === "-") throw new Error("A backup can't go to standard output. Name a file.");
  // The unfinished file is removed by an exit handler, which wouldn't run if a signal killed the process.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const { revision, keys, adminTokenFile } = await backUp(serverEnvironment(flags), file, VERSION);
  print(`Backed up revision ${revision} to ${file} (${formatSize(statSync(file).size)}).`);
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

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
