import { ID_SEPARATOR } from "../../core/ids.ts";
import type { TrialRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import type { ProposalRecord, Trial, TrialEnd } from "../proposals/record.ts";
import { trialId } from "./kind.ts";

export async function recordsOfTrial(
  records: RecordReader,
  { number, status }: ProposalRecord,
): Promise<TrialRecord[]> {
  return status === "ON_TRIAL" ? records.findAll("TRIAL", { proposal: number }) : [];
}

export function slotOf({ id }: TrialRecord): number {
  return Number(id.split(ID_SEPARATOR).at(-1));
}

export function excludedProjectIds(trial: Trial, records: TrialRecord[]): string[] {
  const left = records.flatMap(({ projectId, isExcluded }) =>
    isExcluded && projectId !== null ? projectId : [],
  );
  return [...new Set([...trial.excludedProjectIds, ...left])];
}

/** Whether the trial is served in a project, or with null anywhere. */
export function isServedIn(records: TrialRecord[], projectId: string | null): boolean {
  if (projectId === null) return records.some(({ isExcluded }) => !isExcluded);
  const own = records.find((it) => it.projectId === projectId) ?? records.find((it) => it.projectId === null);
  return own?.isExcluded === false;
}

/** Leaves a proposal that isn't on trial as it is. */
export function endTrial(
  changes: ChangeSet,
  proposal: ProposalRecord,
  records: TrialRecord[],
  end: TrialEnd,
  reason: string,
): ProposalRecord {
  const { trial } = proposal;
  if (proposal.status !== "ON_TRIAL" || !trial) return proposal;
  const ended = {
    ...trial,
    excludedProjectIds: excludedProjectIds(trial, records),
    endedAt: Date.now(),
    end,
    reason,
  };
  const open = changes.put("PROPOSAL", proposal, { ...proposal, status: "OPEN", trial: ended });
  changes.remove("TRIAL", records);
  return open;
}

/** Takes projects out of a wider trial, and gives its records as they then are. Only those projects' records change. */
export function excludeProjects(
  changes: ChangeSet,
  records: TrialRecord[],
  projectIds: string[],
): TrialRecord[] {
  const byProject = new Map(records.map((it) => [it.projectId, it]));
  for (const projectId of projectIds) {
    const own = byProject.get(projectId);
    const model = own ?? byProject.get(null);
    if (!model) continue;
    const draft = { ...model, id: trialId(projectId, slotOf(model)), projectId, isExcluded: true };
    byProject.set(projectId, changes.put("TRIAL", own ?? null, draft));
  }
  return [...byProject.values()];
}
