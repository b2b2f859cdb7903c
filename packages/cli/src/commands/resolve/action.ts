import { withClient } from "../../client/with-client.ts";
import { ResolveDocument } from "../../generated/operations.ts";
import { scopeOf } from "../../options/scope.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printJson } from "../../output/print.ts";
import type { resolve } from "./command.ts";
import { printCascade } from "./print-cascade.ts";

export async function action(flags: FlagsOf<typeof resolve>): Promise<number> {
  const { blueprintVersion, subject, proposal } = flags;
  const request = { ...scopeOf(flags), blueprintVersion, subject, proposal };
  const { effectiveConfig } = await withClient(flags, (client) => client.request(ResolveDocument, request));
  if (!effectiveConfig) throw new Error("The server has no configuration for this scope.");
  if (flags.json) printJson(effectiveConfig);
  else printCascade(effectiveConfig);
  return 0;
}
