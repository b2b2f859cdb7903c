import { exitStatus, sendBlueprint, type Outcome } from "../../blueprints/send-blueprint.ts";
import { withClient } from "../../client/with-client.ts";
import { requireAgentFiles } from "../../files/agent-files.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print } from "../../output/print.ts";
import { reviewAdvice } from "../../output/review-advice.ts";
import type { push } from "./command.ts";

export async function action(folders: string[], flags: FlagsOf<typeof push>): Promise<number> {
  const agents = await requireAgentFiles(folders);
  const { proposal, note, dryRun } = flags;
  const counts = new Map<Outcome, number>();
  let isUnderReview = false;
  await withClient(flags, async (client) => {
    for (const { definition, path, problems } of agents) {
      const input = { ...definition, path, proposal, note, dryRun };
      const { outcome, needsReview } = await sendBlueprint(client, input, problems);
      isUnderReview ||= needsReview;
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    }
  });
  const summary = [...counts].map(([outcome, number]) => `${number} ${outcome}`);
  print(`${count(agents.length, "agent")}: ${summary.join(", ")}${dryRun ? ". Nothing was stored." : ""}`);
  if (isUnderReview) print(reviewAdvice(folders));
  return exitStatus([...counts.keys()]);
}
