import { rekey as rekeySecrets } from "@reins/api";
import { serverEnvironment } from "../../options/server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print } from "../../output/print.ts";
import type { rekey } from "./command.ts";

export async function action(flags: FlagsOf<typeof rekey>): Promise<number> {
  const { rewritten, total } = await rekeySecrets(serverEnvironment(flags));
  print(`Re-encrypted ${rewritten} of ${count(total, "secret")}. Only the first key is needed now.`);
  return 0;
}
