import type { Target } from "../../editing/target.ts";
import { SetAgentEnabledDocument } from "./generated/agent-profiles.ts";

/** A project's switch for one agent. It has no revision: with two positions, no two edits can clash. */
export function switchTarget(
  project: string,
  blueprint: string,
  enabled: boolean,
): Target<{ enabled: boolean }> {
  return {
    subject: { kind: "switch", project, blueprint },
    stored: { fields: { enabled }, revision: 0 },
    async save(send, { patch, dryRun, proposal }) {
      const input = { project, blueprint, ...patch, dryRun, proposal };
      const { result } = await send(SetAgentEnabledDocument, { input, withImpact: !!dryRun });
      return { ...result, stored: { fields: { enabled, ...patch }, revision: 0 } };
    },
  };
}
