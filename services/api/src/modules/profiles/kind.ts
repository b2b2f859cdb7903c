import { scopeOfLayer } from "../../configs/around-changes.ts";
import { requireMayEditLayer, sees } from "../../core/access.ts";
import { layerLabel } from "../../core/cascade/describe-layer.ts";
import { ReinsError, versionNotFound } from "../../core/errors.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import { UNSET_LAYER, upgradeLayer } from "../../core/layer-fields.ts";
import { holdingLocks } from "../../core/locks.ts";
import { undoChange } from "../../core/undo-change.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { eraseRows } from "../../log/erasing.ts";
import { defineKind, ofKind, recordOf } from "../../log/kind.ts";
import { checkAllowedModels } from "../allowed-models/check.ts";
import { pinWithoutEffect } from "../blueprints/pin-warnings.ts";
import { ofBlueprint, warningsOfBlueprint } from "../blueprints/references.ts";
import { checkLocks } from "../locks/check-locks.ts";
import { warnAboutModels } from "../models/model-warnings.ts";
import { inProject } from "../scopes/references.ts";
import { maskProfile } from "../secrets/secrets-in-the-past.ts";
import { checkValues } from "../settings/check-values.ts";
import { checkIncludes } from "../snippets/check-includes.ts";
import { rivalDefaults } from "./defaults.ts";
import { profiles } from "./table.ts";

export const profileKind = defineKind({
  name: "PROFILE",
  description: "A profile.",
  table: profiles,
  upgrade: upgradeLayer,
  scope: { projectId: "projectId", blueprintKey: "blueprintKey", profileKey: "key" },
  references: [
    { ...inProject("a profile"), needsForce: "profile" },
    { ...ofBlueprint, needsForce: "profile" },
  ],
  access: { read: sees, write: requireMayEditLayer },
  rules: [
    checkOneDefault,
    checkProfiles,
    checkValues,
    checkLocks,
    checkAllowedModels,
    checkIncludes,
    warnAboutModels,
  ],
  config: {
    cacheParts: { agent: { prefix: "/{blueprint}/" }, projectAgent: { prefix: "{project}/{blueprint}/" } },
    reach: (change) => [scopeOfLayer(recordOf(change))],
  },
  listedByDefault: true,
  async publicFields(profile, { store, viewer, revision: loggedAt }) {
    const { id, revision, projectId, blueprintKey, key, ...fields } = profile;
    const { values } = await maskProfile(store, profile, loggedAt);
    return { ...fields, instructions: visibleInstructions(viewer, profile), values };
  },
  label: layerLabel,
  revert(change, current) {
    const { draft, conflicts } = undoChange(change, current);
    return { draft: draft && { ...draft, locks: holdingLocks(draft) }, conflicts };
  },
  proposing: {
    unset: {
      ...UNSET_LAYER,
      ...{
        isDefault: false,
        blueprintVersion: null,
        name: null,
        description: null,
        icon: null,
        translations: [],
      },
    },
    tidy: (profile) => ({ ...profile, locks: holdingLocks(profile) }),
    isReviewed: () => true,
  },
  document: "OUTLINE",
  erase: eraseRows(profiles),
  nodeType: "Profile",
});

async function checkOneDefault(changes: ChangeSet): Promise<void> {
  const message = "It has become the default since. Pass force to make the earlier one the default again.";
  for (const rival of await rivalDefaults(changes))
    changes.findings.add(
      { kind: "PROFILE", before: rival, after: rival },
      new ReinsError("CONFLICT", message, "/isDefault"),
    );
}

function checkProfiles(changes: ChangeSet): Promise<void> {
  return changes.findings.checkEach(ofKind(changes.requested, "PROFILE"), async (profile, before) => {
    const { blueprintKey, blueprintVersion: pin } = profile;
    if (pin !== null && (await changes.definition(pin))?.key !== blueprintKey)
      throw versionNotFound(blueprintKey, pin, "/blueprintVersion");
    return [
      ...(pin === null || pin === before?.blueprintVersion
        ? []
        : await pinWithoutEffect(changes, blueprintKey)),
      ...(await warningsOfBlueprint(changes, blueprintKey)),
    ];
  });
}
