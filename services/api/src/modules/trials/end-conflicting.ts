import { quote, warning } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { AnyRecord, TrialRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import type { ProposalRecord } from "../proposals/record.ts";
import { endTrial, excludeProjects, isServedIn, recordsOfTrial } from "./end-trial.ts";
import { findConflicts, type TrialConflict } from "./find-conflicts.ts";

/** Every commit passes here, so a hotfix reaches everyone: it ends each trial that it cuts across, or takes its project out. */
export async function endConflictingTrials(changes: ChangeSet): Promise<void> {
  const deleted = new Set(
    ofKind(changes.all, "PROJECT").flatMap(({ before, after }) => (before && !after ? before.id : [])),
  );
  const written = changes.all.filter(
    (change) =>
      changes.kinds.isProposable(change) &&
      !changes.allows("ONLY_SEALED", recordOf<AnyRecord>(change)) &&
      !deleted.has(projectOf(changes, change) ?? ""),
  );
  const conflicts = written.length > 0 ? await findConflicts(changes, written) : [];
  const byProposal = groupBy(conflicts, ({ proposal }) => proposal);
  if (deleted.size > 0) {
    for (const { number, trial } of await changes.findAll("PROPOSAL", {
      status: "ON_TRIAL",
      projectId: null,
    }))
      if (trial?.projectIds?.some((id) => deleted.has(id)) && !byProposal.has(number))
        byProposal.set(number, []);
  }

  for (const [number, own] of byProposal) {
    const proposal = await changes.find("PROPOSAL", String(number));
    const records = proposal ? await recordsOfTrial(changes, proposal) : [];
    // An erased project's records go without a change of their own.
    const lasting = records.filter(({ projectId }) => !deleted.has(projectId ?? ""));
    if (proposal?.status === "ON_TRIAL") await giveWay(changes, proposal, lasting, own);
  }
}

function projectOf({ kinds }: ChangeSet, change: Change): string | null {
  return kinds.scopeOf(change.kind, recordOf<AnyRecord>(change)).projectId;
}

async function giveWay(
  changes: ChangeSet,
  proposal: ProposalRecord,
  records: TrialRecord[],
  conflicts: TrialConflict[],
): Promise<void> {
  const { revision, findings, kinds } = changes;
  const causes = conflicts
    .filter(({ change, heldIn }) => isServedIn(records, projectOf(changes, change) ?? heldIn))
    .map(({ change }) => change);
  const fatal = causes.find((change) => projectOf(changes, change) === null || proposal.projectId !== null);
  const warn = (message: string): void => findings.warn([warning("TRIAL_ENDED", message)]);

  if (fatal) {
    const label = kinds
      .get(fatal.kind)
      .label(recordOf<AnyRecord>(fatal), `project ${quote(proposal.projectKey ?? "")}`);
    const reason = `Revision ${revision} ${fatal.after ? "changed" : "deleted"} ${label}, which conflicts with it.`;
    changes.derive(() => endTrial(changes, proposal, records, "CONFLICT", reason));
    return warn(`This write ends the trial of proposal ${proposal.number}, so that it reaches everyone.`);
  }

  const leaving = [...new Set(causes.flatMap((change) => projectOf(changes, change) ?? []))];
  const left = changes.derive(() => excludeProjects(changes, records, leaving));
  const keys = await projectKeys(changes, changes.all, leaving);
  for (const key of leaving.map((id) => keys.get(id) ?? ""))
    warn(
      `This write takes project ${quote(key)} out of the trial of proposal ${proposal.number}, so that it reaches everyone there.`,
    );
  if (isServedIn(left, null)) return;
  // No project is named, as this outlasts its erasure.
  const reason = `Each of its projects has left it or is gone, the last in revision ${revision}.`;
  changes.derive(() => endTrial(changes, proposal, left, "CONFLICT", reason));
}
