import { groupKeys } from "../../configs/proposed/overlay.ts";
import { readProposed } from "../../configs/proposed/read.ts";
import { ADMIN } from "../../core/access.ts";
import { groupBy } from "../../core/group-by.ts";
import type { TrialRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { problemsOf } from "../../log/findings.ts";
import { ofKind, type Change, type Rule } from "../../log/kind.ts";
import { checkLocks } from "../locks/check-locks.ts";
import { layProposal } from "../proposals/lay-proposal.ts";
import { checkIncludes } from "../snippets/check-includes.ts";
import { isServedIn } from "./end-trial.ts";

/** A committed change that cuts across a trial. */
export interface TrialConflict {
  proposal: number;
  change: Change;
  /** The project of the trial's own change, or null for a global one. */
  heldIn: string | null;
}

export function newLocks(change: Change): string[] {
  const [layer] = ofKind([change], "OVERRIDE", "PROFILE");
  return layer?.after?.locks.filter((path) => !layer.before?.locks.includes(path)) ?? [];
}

/**
 * Two rare changes reach further than a lookup by record sees: a new lock holds nearer layers, and a snippet that
 * comes to include another can close a circle. For those, each trial in reach is held to that rule again.
 */
export async function recheckTrials(
  changes: ChangeSet,
  written: Change[],
  including: Change[],
): Promise<TrialConflict[]> {
  const checks: [Rule, Change[]][] = [
    [checkLocks, written.filter((change) => newLocks(change).length > 0)],
    [checkIncludes, including],
  ];
  const conflicts: TrialConflict[] = [];
  for (const [rule, causes] of checks) {
    for (const [projectId, [change]] of groupBy(causes, (it) => changes.kinds.projectOf(it))) {
      const near = await changes.findAll("TRIAL", {
        projectId: projectId === null ? undefined : anyOf([null, projectId]),
      });
      for (const [proposal, records] of groupBy(near, (it) => it.proposal)) {
        if (change && (await breaks(changes, rule, proposal, records, projectId)))
          conflicts.push({ proposal, change, heldIn: null });
      }
    }
  }
  return conflicts;
}

async function breaks(
  changes: ChangeSet,
  rule: Rule,
  proposal: number,
  records: TrialRecord[],
  projectId: string | null,
): Promise<boolean> {
  const keys = projectId === null ? [undefined] : groupKeys((await changes.find("PROJECT", projectId))?.key);
  const groups = await Promise.all(keys.map((key) => readProposed(changes, proposal, changes.revision, key)));
  const served = groups.flat().filter((it) => it.projectId === "" || isServedIn(records, it.projectId));
  const tried = changes.fork({ changes: changes.all, content: changes.content }, ADMIN);
  try {
    await layProposal(tried, served);
    await rule(tried);
    await tried.findings.refuseOnErrors();
    return false;
  } catch (error) {
    // What is missing is another conflict, which the lookup finds.
    return problemsOf(error).some(({ code }) => code !== "NOT_FOUND");
  }
}
