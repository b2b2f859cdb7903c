import type { Problem } from "@reins/agent-defs";
import { quote, Refusal, ReinsError } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import type { Patch } from "../../core/input.ts";
import type { BlueprintRecord, RecordKind } from "../../core/records.ts";
import { undoChange } from "../../core/undo-change.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { checkMayChange } from "../../features/check-changes.ts";
import { checkRecords } from "../../features/history/checks/check-records.ts";
import type { Checking } from "../../features/history/checks/checking.ts";
import { rivalDefaults, unsetDefaults } from "../../features/history/checks/profiles.ts";
import { isOwner, removeOwners, type Owner } from "../../features/history/revert/dependents.ts";
import { revertibleChanges } from "../../features/history/revert/revertible.ts";
import { write, type Outcome, type WriteInput } from "../../features/write.ts";
import type { Context } from "../../graphql/context.ts";
import type { Change } from "../../log/change-set.ts";
import { Findings, problemsOf } from "../../log/findings.ts";
import { findRecord } from "../../log/lookups.ts";
import { projects } from "../scopes/table.ts";

interface RevertInput extends WriteInput {
  revision: number;
  force?: Patch<boolean>;
}

export function revert(context: Context, input: RevertInput): Promise<Outcome> {
  const force = input.force ?? false;
  const note = input.note?.trim() ? input.note : `Revert of revision ${input.revision}`;
  return write(context, "edit", { ...input, note }, async (tx, changes) => {
    const { logged, warnings } = await revertibleChanges(tx, context.viewer, input.revision);
    checkMayChange(context.viewer, logged);
    const checking = { context, tx, changes, findings: new Findings(tx, changes) };

    await removeOwners(checking, await undoAll(checking, logged, force), tasksWithOverride(logged));
    await checkKeysAreFree(checking);
    await settleDefaults(checking, force);
    await checking.findings.refuseOnErrors();

    // What a deletion took along comes back as it was. Had it stayed, nothing would have been cleaned out of it.
    const undeletes = logged.some(
      (change) => !change.after && (isOwner(change) || change.kind === "BLUEPRINT"),
    );
    await checkRecords(checking, {
      missingProfile: ({ id }) => undeletes || (force && !changes.changeTo("OVERRIDE", id)),
      misfitValues: undeletes && force,
    }).catch((error: unknown) => {
      throw undeletes ? offeringForce(error) : error;
    });
    return { warnings: [...warnings, ...(await checking.findings.warnings())] };
  });
}

/** Returns the projects, lists and tasks that have to go, which is decided once the rest is known. */
async function undoAll(
  { tx, changes, findings }: Checking,
  logged: Change[],
  force: boolean,
): Promise<Owner[]> {
  const stored = await Promise.all(
    logged.map(({ kind, before, after }) => findRecord(tx, kind, (after ?? before)?.id ?? "")),
  );
  const doomed: Owner[] = [];
  for (const [index, change] of logged.entries()) {
    const current = stored[index] ?? null;
    if (change.kind === "BLUEPRINT") {
      if (change.before && !current) changes.put("BLUEPRINT", null, withoutWorkers(change.before));
      continue;
    }
    const { draft, conflicts } = undoChange(change, current);
    if (!force) for (const conflict of conflicts) findings.add(change, conflict);
    const removal = { kind: change.kind, before: current, after: null } as Change;
    if (draft) changes.put<RecordKind>(change.kind, current, draft);
    else if (current && isOwner(removal)) doomed.push(removal);
    else changes.remove<RecordKind>(change.kind, [current]);
  }
  return doomed;
}

function offeringForce(error: unknown): Refusal {
  const offer = (problem: Problem): Problem =>
    problem.code === "INVALID_VALUE"
      ? { ...problem, message: `${problem.message} Pass force to bring it back as it was.` }
      : problem;
  return new Refusal(problemsOf(error).map(offer));
}

/** Its heartbeats went with it. */
function withoutWorkers(blueprint: BlueprintRecord): BlueprintRecord {
  return blueprint.origin === "WORKER" ? { ...blueprint, status: "OFFLINE" } : blueprint;
}

function tasksWithOverride(logged: Change[]): Set<string> {
  const overrides = logged.flatMap((change) => (change.kind === "OVERRIDE" ? (change.after ?? []) : []));
  return new Set(
    overrides.flatMap(({ projectId, taskKey }) =>
      projectId === null || taskKey === null ? [] : idInProject(projectId, taskKey),
    ),
  );
}

/** A project comes back under its old id, which a newer project with its key doesn't have. */
async function checkKeysAreFree({ tx, changes, findings }: Checking): Promise<void> {
  const restored = changes.ofKind("PROJECT").filter(({ before }) => !before);
  if (restored.length === 0) return;
  const keys = restored.flatMap(({ after }) => after?.key ?? []);
  const taken = new Set(
    (await tx.select().from(projects).where(isAnyOf(projects.key, keys))).map(({ key }) => key),
  );
  for (const change of restored.filter(({ after }) => after && taken.has(after.key))) {
    const message = `Another project has the key ${quote(change.after?.key ?? "")} by now. Delete that one first.`;
    findings.add(change, new ReinsError("KEY_TAKEN", message));
  }
}

async function settleDefaults(checking: Checking, force: boolean): Promise<void> {
  const rivals = await rivalDefaults(checking);
  if (force) return unsetDefaults(checking, rivals);
  const message = "It has become the default since. Pass force to make the earlier one the default again.";
  for (const rival of rivals)
    checking.findings.add(
      { kind: "PROFILE", before: rival, after: rival },
      new ReinsError("CONFLICT", message, "/isDefault"),
    );
}
