import type { ConnectionFlags } from "../connection.ts";
import { RevertDocument } from "../generated/operations.ts";
import { printOutcome } from "../output/bulk-outcome.ts";
import { withClient } from "../with-client.ts";

export interface RevertFlags extends ConnectionFlags {
  force?: boolean;
  note?: string;
  dryRun?: boolean;
}

export async function revert(revision: number, flags: RevertFlags): Promise<number> {
  const input = { revision, force: flags.force, note: flags.note, dryRun: flags.dryRun };
  printOutcome((await withClient(flags, (client) => client.request(RevertDocument, { input }))).revert);
  return 0;
}
