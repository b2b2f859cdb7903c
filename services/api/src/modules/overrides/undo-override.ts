import { UNSET_LAYER } from "../../core/layer-fields.ts";
import type { OverrideRecord } from "../../core/records.ts";
import { tidyOverride } from "../../core/tidy-override.ts";
import { undoUpdate, type Undone } from "../../core/undo-change.ts";
import { recordOf } from "../../log/kind.ts";

export const NOTHING_SET = {
  agentBlueprint: null,
  agentProfile: null,
  allowedModels: null,
  ...UNSET_LAYER,
};

type Version = OverrideRecord | null;

/** An override exists only while it sets something, so one that is missing is one with empty fields. */
export function undoOverride(
  change: { before: Version; after: Version },
  current: Version,
): Undone<OverrideRecord> {
  // The blueprint and the profile are one choice, and are undone together.
  const withAgent = (version: Version): Omit<OverrideRecord, keyof Choice> & { agent: Choice } => {
    const { agentBlueprint, agentProfile, ...fields } = version ?? { ...recordOf(change), ...NOTHING_SET };
    return { ...fields, agent: { agentBlueprint, agentProfile } };
  };
  const undone = undoUpdate(withAgent(change.before), withAgent(change.after), withAgent(current));
  const { agent, ...fields } = undone.draft;
  return { draft: tidyOverride({ ...fields, ...agent }), conflicts: undone.conflicts };
}

type Choice = Pick<OverrideRecord, "agentBlueprint" | "agentProfile">;
