import { quote, warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import type { ProposalRecord } from "../proposals/record.ts";
import { endTrial, excludeProjects, isServedIn, recordsOfTrial } from "./end-trial.ts";
import { findConflicts } from "./find-conflicts.ts";
import type { TrialConflict } from "./recheck-trials.ts";

/** Every commit passes here, so a hotfix reaches everyone: it ends each trial that it cuts across, or takes its project out. */
export async function endConflictingTrials(changes: ChangeSet): Promise<void> {
  const { all, kinds } = changes;
  // A deleted project takes its own part of each trial along.
  const lasting = all.filter(
    (change) =>
      kinds.get(change.kind).proposing !== null &&
      !changes.allows("ONLY_SEALED", recordOf<AnyRecord>(change)) &&
      changes.changeTo("PROJECT", kinds.projectOf(change) ?? "")?.after !== null,
  );
  if (lasting.length === 0) return;
  await keepExcluded(changes);
  for (const [number, own] of groupBy(await findConflicts(changes, lasting), ({ proposal }) => proposal)) {
    const proposal = await changes.find("PROPOSAL", String(number));
    if (proposal?.status === "ON_TRIAL") await giveWay(changes, proposal, own);
  }
}

/** A project that a guard took out stays out when its deletion is reverted. */
async function keepExcluded(changes: ChangeSet): Promise<void> {
  const created = ofKind(changes.all, "PROJECT").flatMap(({ before, after }) =>
    after && !before ? after.id : [],
  );
  if (created.length === 0) return;
  for (const proposal of await changes.findAll("PROPOSAL", { status: "ON_TRIAL", projectId: null })) {
    const back = created.filter((id) => proposal.trial?.excludedProjectIds.includes(id));
    const records = back.length > 0 ? await recordsOfTrial(changes, proposal) : [];
    changes.derive(() => excludeProjects(changes, records, back));
  }
}

/** A project's commit changes nothing of a wider proposal, so that it stays that project's alone, to read and to erase. */
async function giveWay(
  changes: ChangeSet,
  proposal: ProposalRecord,
  conflicts: TrialConflict[],
): Promise<void> {
  const { revision, findings, kinds } = changes;
  const records = await recordsOfTrial(changes, proposal);
  const causes = conflicts
    .filter(({ change, heldIn }) => isServedIn(records, kinds.projectOf(change) ?? heldIn))
    .map(({ change }) => change);
  const fatal = causes.find((change) => kinds.projectOf(change) === null || proposal.projectId !== null);
  const warn = (message: string): void => findings.warn([warning("TRIAL_ENDED", message)]);

  if (fatal) {
    const label = kinds
      .get(fatal.kind)
      .label(recordOf<AnyRecord>(fatal), `project ${quote(proposal.projectKey ?? "")}`);
    const reason = `Revision ${revision} ${fatal.after ? "changed" : "deleted"} ${label}, which conflicts with it.`;
    changes.derive(() => endTrial(changes, proposal, records, "CONFLICT", reason));
    return warn(`This write ends the trial of proposal ${proposal.number}, so that it reaches everyone.`);
  }

  const leaving = [...new Set(causes.flatMap((change) => kinds.projectOf(change) ?? []))];
  changes.derive(() => excludeProjects(changes, records, leaving));
  const keys = await projectKeys(changes, changes.all, leaving);
  for (const key of leaving.map((id) => keys.get(id) ?? ""))
    warn(
      `This write takes project ${quote(key)} out of the trial of proposal ${proposal.number}, so that it reaches everyone there.`,
    );
}
