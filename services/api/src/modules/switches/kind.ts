import { z } from "zod";
import { requireAbility, sees } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import { undoChange } from "../../core/undo-change.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { eraseRows } from "../../log/erasing.ts";
import { defineKind, ofKind, recordOf, unchanged } from "../../log/kind.ts";
import { ofBlueprint, warningsOfBlueprint } from "../blueprints/references.ts";
import { checkNotReserved } from "../locks/check-locks-kept.ts";
import { inProject } from "../scopes/references.ts";
import { agentSwitches } from "./table.ts";

export const switchKind = defineKind({
  name: "AGENT_TOGGLE",
  description: "A project's switch for one agent.",
  table: agentSwitches,
  upgrade: unchanged,
  scope: { projectId: "projectId", blueprintKey: "blueprintKey" },
  references: [inProject("an agent's switch"), ofBlueprint],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "edit") },
  rules: [checkSwitches],
  config: {
    cacheParts: { projectAgent: "{project}/{blueprint}" },
    reach: (change) => [recordOf(change)],
  },
  listedByDefault: true,
  publicFields: ({ enabled }) => ({ enabled }),
  label: ({ blueprintKey }, project) => `the switch for ${quote(blueprintKey)} in ${project}`,
  revert: undoChange,
  proposing: { isReviewed: () => true },
  document: [
    {
      in: "project",
      key: "enabled",
      description: "Switches agents on or off, by blueprint key.",
      value: z.boolean(),
      toEntry: ({ blueprintKey, enabled }) => [blueprintKey, enabled],
      fromEntry: ([blueprintKey, enabled], projectId) => ({
        id: idInProject(projectId, blueprintKey),
        projectId,
        blueprintKey,
        enabled: enabled as boolean,
      }),
    },
  ],
  erase: eraseRows(agentSwitches),
  nodeType: null,
});

async function checkSwitches(changes: ChangeSet): Promise<void> {
  const own = ofKind(changes.requested, "AGENT_TOGGLE");
  await checkNotReserved(changes, own, "/enabled", () => "switch agents on or off");
  await changes.findings.checkEach(own, ({ blueprintKey }) => warningsOfBlueprint(changes, blueprintKey));
}
