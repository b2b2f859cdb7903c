import { checkCatalog } from "../checked-catalog.ts";
import type { ConnectionFlags } from "../connection.ts";
import { count, print } from "../output/print.ts";
import { exitStatus, sendBlueprint, type Outcome } from "../send-blueprint.ts";
import { withClient } from "../with-client.ts";

export interface PushFlags extends ConnectionFlags {
  note?: string;
  dryRun?: boolean;
}

export async function push(folders: string[], flags: PushFlags): Promise<number> {
  const { agents, errors } = await checkCatalog(folders);
  if (errors > 0) throw new Error(`Nothing was sent. Mend the ${count(errors, "error")} above first.`);
  if (agents.length === 0) throw new Error(`There is no agent file in ${folders.join(" or ")}.`);

  const { note, dryRun } = flags;
  const tally = new Map<Outcome, number>();
  await withClient(flags, async (client) => {
    for (const { definition, path, problems } of agents) {
      const outcome = await sendBlueprint(client, { ...definition, path, note, dryRun }, problems);
      tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
    }
  });
  const summary = [...tally].map(([outcome, number]) => `${number} ${outcome}`);
  print(`${count(agents.length, "agent")}: ${summary.join(", ")}${dryRun ? ". Nothing was stored." : ""}`);
  return exitStatus([...tally.keys()]);
}
