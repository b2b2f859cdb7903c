import { exitStatus, sendBlueprint, type Outcome } from "../../blueprints/send-blueprint.ts";
import { withClient } from "../../client/with-client.ts";
import { requireAgentFiles } from "../../files/agent-files.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print } from "../../output/print.ts";
import type { push } from "./command.ts";

export async function action(folders: string[], flags: FlagsOf<typeof push>): Promise<number> {
  const agents = await requireAgentFiles(folders);
  const { note, dryRun } = flags;
  const counts = new Map<Outcome, number>();
  await withClient(flags, async (client) => {
    for (const { definition, path, problems } of agents) {
      const outcome = await sendBlueprint(client, { ...definition, path, note, dryRun }, problems);
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    }
  });
  const summary = [...counts].map(([outcome, number]) => `${number} ${outcome}`);
  print(`${count(agents.length, "agent")}: ${summary.join(", ")}${dryRun ? ". Nothing was stored." : ""}`);
  return exitStatus([...counts.keys()]);
}
