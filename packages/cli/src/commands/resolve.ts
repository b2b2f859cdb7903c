import type { ConnectionFlags } from "../connection.ts";
import { ResolveDocument } from "../generated/operations.ts";
import { printCascade } from "../output/cascade.ts";
import { printJson } from "../output/print.ts";
import { scopeOf, type ScopeFlags } from "../scope.ts";
import { withClient } from "../with-client.ts";

export interface ResolveFlags extends ScopeFlags, ConnectionFlags {
  blueprintVersion?: string;
  json?: boolean;
}

export async function resolve(flags: ResolveFlags): Promise<number> {
  const request = { ...scopeOf(flags), blueprintVersion: flags.blueprintVersion };
  const { effectiveConfig } = await withClient(flags, (client) => client.request(ResolveDocument, request));
  if (!effectiveConfig) throw new Error("The server has no configuration for this scope.");
  if (flags.json) printJson(effectiveConfig);
  else printCascade(effectiveConfig);
  return 0;
}
