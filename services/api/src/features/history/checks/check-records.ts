import type { Problem } from "@reins/agent-defs";
import { childPointer } from "@reins/settings";
import { blueprintWarnings } from "../../../core/blueprint-health.ts";
import { blueprintNotFound, quote, ReinsError, warning } from "../../../core/errors.ts";
import { idInProject } from "../../../core/ids.ts";
import { unknownModelWarnings } from "../../../core/layer-fields.ts";
import type { Change } from "../../../log/change-set.ts";
import { placeOf } from "../../../log/append.ts";
import { findAfter } from "../../../log/lookups.ts";
import { checkChoice, checkPin, choosesMissingProfile } from "../../check-links.ts";
import { checkValues } from "../../../modules/settings/check-values.ts";
import type { Allowances, Checking } from "./checking.ts";
import { checkNotChosen } from "./profiles.ts";

/**
 * Holds whole records to the rules of a direct write, as they will stand together. All are checked at once, so
 * that their lookups share queries. Locks and rights are checked for every write, by commitAs().
 */
export async function checkRecords(checking: Checking, allowances: Allowances): Promise<void> {
  const { changes, findings } = checking;
  const written = changes.changes.filter(({ after }) => after !== null);
  await Promise.all(
    written.map((change) => findings.check(change, () => checkRecord(checking, change, allowances))),
  );
  await checkNotChosen(checking, allowances);
  await findings.refuseOnErrors();
  await checkValues(checking, allowances);
  await findings.refuseOnErrors();
}

async function checkRecord(checking: Checking, change: Change, allowances: Allowances): Promise<Problem[]> {
  const { context, tx, changes } = checking;
  await checkOwners(checking, change);
  if (change.kind === "AGENT_TOGGLE" && change.after)
    return checkBlueprint(checking, change.after.blueprintKey, "");
  if ((change.kind !== "PROFILE" && change.kind !== "OVERRIDE") || !change.after) return [];

  const { model } = change.after;
  const warnings = model === change.before?.model ? [] : unknownModelWarnings(model, context.models.known());
  if (change.kind === "PROFILE") {
    warnings.push(...(await checkBlueprint(checking, change.after.blueprintKey, "")));
    await checkPin(context.store, tx, change.after);
    return warnings;
  }

  const { before, after } = change;
  await Promise.all(
    Object.keys(after.values).map((key) => checkBlueprint(checking, key, childPointer("/values", key))),
  );
  if (!allowances.missingProfile(after) || !(await choosesMissingProfile(tx, changes, after)))
    return [...warnings, ...(await checkChoice(tx, changes, after, before))];
  const message = `It chooses profile ${quote(after.agentProfile ?? "")}, which doesn't exist, so the default applies.`;
  return [
    ...warnings,
    ...(await checkChoice(tx, changes, { ...after, agentProfile: null }, null)),
    warning("PROFILE_MISSING", message, "/agent"),
  ];
}

async function checkOwners({ tx, changes }: Checking, change: Change): Promise<void> {
  const { projectId, listKey, taskKey } = placeOf(change);
  if (projectId == null) return;
  const [project, list, task] = await Promise.all([
    findAfter(tx, changes, "PROJECT", projectId),
    listKey == null || findAfter(tx, changes, "LIST", idInProject(projectId, listKey)),
    taskKey == null || findAfter(tx, changes, "TASK", idInProject(projectId, taskKey)),
  ]);
  if (!project) throw new ReinsError("NOT_FOUND", "Its project is gone. Revert that deletion first.");
  if (!list)
    throw new ReinsError(
      "NOT_FOUND",
      `List ${quote(listKey ?? "")} doesn't exist. Create it first.`,
      "/list",
    );
  if (!task) throw new ReinsError("NOT_FOUND", "The task is gone. Revert that deletion first.");
}

async function checkBlueprint({ tx, changes }: Checking, key: string, path: string): Promise<Problem[]> {
  const blueprint = await findAfter(tx, changes, "BLUEPRINT", key);
  if (!blueprint) throw blueprintNotFound(key, path);
  return blueprintWarnings(blueprint);
}
