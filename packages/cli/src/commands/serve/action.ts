import { serve as startServing } from "@reins/api";
import { serverEnvironment } from "../../options/server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { serve } from "./command.ts";

/** Never resolves: the server ends the process itself, on a signal or when it can't start. */
export async function action(flags: FlagsOf<typeof serve>): Promise<never> {
  await startServing(serverEnvironment(flags));
  return new Promise(() => {});
}
