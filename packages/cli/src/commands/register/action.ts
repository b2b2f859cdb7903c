import { exitStatus, sendBlueprint, type Outcome } from "../../blueprints/send-blueprint.ts";
import { withClient } from "../../client/with-client.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { register } from "./command.ts";
import { exportedAgents } from "./exported-agents.ts";

export function action(file: string, flags: FlagsOf<typeof register>): Promise<number> {
  const { makeCurrent, note, dryRun } = flags;
  return withClient(flags, async (client) => {
    const outcomes: Outcome[] = [];
    for (const { registration } of await exportedAgents(file)) {
      const { outcome } = await sendBlueprint(client, { ...registration, makeCurrent, note, dryRun });
      outcomes.push(outcome);
    }
    return exitStatus(outcomes);
  });
}
