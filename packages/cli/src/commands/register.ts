import type { ConnectionFlags } from "../connection.ts";
import { exportedAgents } from "../exported-agents.ts";
import { exitStatus, sendBlueprint, type Outcome } from "../send-blueprint.ts";
import { withClient } from "../with-client.ts";

export interface RegisterFlags extends ConnectionFlags {
  makeCurrent?: boolean;
  note?: string;
  dryRun?: boolean;
}

export function register(file: string, flags: RegisterFlags): Promise<number> {
  const { makeCurrent, note, dryRun } = flags;
  return withClient(flags, async (client) => {
    const outcomes: Outcome[] = [];
    for (const { registration } of await exportedAgents(file)) {
      outcomes.push(await sendBlueprint(client, { ...registration, makeCurrent, note, dryRun }));
    }
    return exitStatus(outcomes);
  });
}
