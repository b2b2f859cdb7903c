import type { ConnectionFlags } from "../connection.ts";
import { exportedAgents } from "../exported-agents.ts";
import { sendBlueprint, type Outcome } from "../send-blueprint.ts";
import { withClient } from "../with-client.ts";

export interface RegisterFlags extends ConnectionFlags {
  makeCurrent?: boolean;
  note?: string;
}

export function register(file: string, flags: RegisterFlags): Promise<number> {
  const { makeCurrent, note } = flags;
  return withClient(flags, async (client) => {
    const outcomes: Outcome[] = [];
    for (const { registration } of await exportedAgents(file)) {
      outcomes.push(await sendBlueprint(client, { ...registration, makeCurrent, note }));
    }
    return outcomes.includes("refused") ? 1 : 0;
  });
}
