import { rekey as rekeySecrets } from "@reins/api";
import { count, print } from "../output/print.ts";

export { serve } from "@reins/api";

export async function rekey(env: NodeJS.ProcessEnv): Promise<number> {
  const { rewritten, total } = await rekeySecrets(env);
  print(`Re-encrypted ${rewritten} of ${count(total, "secret")}. Only the first key is needed now.`);
  return 0;
}
