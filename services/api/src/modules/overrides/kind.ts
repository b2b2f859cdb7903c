import type { Problem } from "@reins/agent-defs/internal";
import { isDeepStrictEqual } from "node:util";
import { childPointer } from "@reins/settings";
import { scopeOfLayer } from "../../configs/around-changes.ts";
import { requireMayEditLayer, sees } from "../../core/access.ts";
import { layerLabel } from "../../core/cascade/describe-layer.ts";
import { quote, warning } from "../../core/errors.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import { idInProject } from "../../core/ids.ts";
import { upgradeLayer } from "../../core/layer-fields.ts";
import { locksWithin } from "../../core/locks.ts";
import type { OverrideRecord } from "../../core/records.ts";
import { tidyOverride } from "../../core/tidy-override.ts";
import { valuesFor } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { eraseRows } from "../../log/erasing.ts";
import { defineKind, ofKind, recordOf } from "../../log/kind.ts";
import { holds } from "../../log/references.ts";
import { checkAllowedModels } from "../allowed-models/check.ts";
import { warningsOfBlueprint } from "../blueprints/references.ts";
import { checkLocks } from "../locks/check-locks.ts";
import { warnAboutModels } from "../models/model-warnings.ts";
import { runsHolding, taskRunning } from "../runs/running.ts";
import { inList, inProject, inTask } from "../scopes/references.ts";
import { maskOverride } from "../secrets/secrets-in-the-past.ts";
import { checkValues } from "../settings/check-values.ts";
import { checkIncludes } from "../snippets/check-includes.ts";
import { choosesProfile, namesBlueprints, overridesOf } from "./references.ts";
import { overrides } from "./table.ts";
import { NOTHING_SET, undoOverride } from "./undo-override.ts";

export const overrideKind = defineKind({
  name: "OVERRIDE",
  description: "An override. The change's keys say whose.",
  table: overrides,
  upgrade: (logged) => upgradeLayer({ allowedModels: null, ...logged }),
  scope: { projectId: "projectId", listKey: "listKey", taskKey: "taskKey" },
  references: [
    inProject("an override"),
    { ...inList("an override"), filter: overridesOf("LIST") },
    { ...inTask("an override"), filter: overridesOf("TASK") },
    namesBlueprints,
    choosesProfile,
  ],
  access: { read: sees, write: requireMayEditLayer },
  rules: [
    checkTasksAreIdle,
    warnAboutOverrides,
    checkValues,
    checkLocks,
    checkAllowedModels,
    checkIncludes,
    warnAboutModels,
  ],
  config: {
    cacheParts: {
      global: "GLOBAL/",
      project: "PROJECT/{project}",
      list: "LIST/{project}/{list}",
      task: "TASK/{project}/{task}",
    },
    reach: (change) =>
      [null, ...withOtherSettings(change.before, change.after)].map((blueprintKey) => ({
        ...scopeOfLayer(recordOf(change)),
        blueprintKey,
      })),
  },
  listedByDefault: true,
  async publicFields(override, { store, viewer, revision }) {
    const { agentBlueprint, agentProfile, model, fallbackModels, parameters, keepInherited, locks } =
      override;
    return {
      agent: agentBlueprint === null ? null : { blueprintKey: agentBlueprint, profileKey: agentProfile },
      model,
      fallbackModels,
      allowedModels: override.allowedModels,
      parameters,
      instructions: visibleInstructions(viewer, override),
      keepInherited,
      values: (await maskOverride(store, override, revision)).values,
      locks,
    };
  },
  label: (override, project) =>
    `${override.scope === "GLOBAL" ? "" : "the override of "}${layerLabel(override, project)}`,
  revert: undoOverride,
  proposing: {
    together: { agent: ["agentBlueprint", "agentProfile"] },
    unset: NOTHING_SET,
    isSparse: true,
    tidy: tidyOverride,
    leavesOut: ({ scope }) => scope === "TASK",
    isReviewed: () => true,
  },
  document: "OUTLINE",
  erase: eraseRows(overrides),
  nodeType: null,
});

/** A run keeps the configuration that it started with, so an edit would only seem to have worked. */
async function checkTasksAreIdle(changes: ChangeSet): Promise<void> {
  const ofTasks = ofKind(changes.requested, "OVERRIDE").filter((it) => recordOf(it).scope === "TASK");
  const running = await runsHolding(changes, ofTasks.map(recordOf));
  for (const change of ofTasks) {
    const { projectId, taskKey } = recordOf(change);
    const run = running.get(idInProject(projectId ?? "", taskKey ?? ""));
    if (!run) continue;
    const message =
      "Its run goes on with the configuration that it started with. This change is for the next run.";
    changes.findings.add(
      change,
      changes.allows("RUNNING_TASK") ? warning("TASK_RUNNING", message) : taskRunning(run),
    );
  }
}

function warnAboutOverrides(changes: ChangeSet): Promise<void> {
  return changes.findings.checkEach(ofKind(changes.requested, "OVERRIDE"), async (override, before) => {
    const { agentBlueprint, agentProfile } = override;
    const warnings: Problem[] = [];
    if (
      agentBlueprint !== null &&
      (agentBlueprint !== before?.agentBlueprint || agentProfile !== before.agentProfile)
    )
      warnings.push(...(await warningsOfBlueprint(changes, agentBlueprint)));
    const [link] = changes.allows("MISSING_PROFILE", override) ? choosesProfile.linksOf(override) : [];
    if (!link || (await holds(changes, "PROFILE", link))) return warnings;
    const message = `It chooses profile ${quote(agentProfile ?? "")}, which doesn't exist, so the default applies.`;
    return [...warnings, warning("PROFILE_MISSING", message, "/agent")];
  });
}

/** The keys of the blueprints whose settings, or locks on them, differ. */
function withOtherSettings(before: OverrideRecord | null, after: OverrideRecord | null): string[] {
  const settingsOf = (override: OverrideRecord | null, key: string): unknown =>
    override && [valuesFor(override, key), locksWithin(override.locks, childPointer("/values", key))];
  return Object.keys({ ...before?.values, ...after?.values }).filter(
    (key) => !isDeepStrictEqual(settingsOf(before, key), settingsOf(after, key)),
  );
}
