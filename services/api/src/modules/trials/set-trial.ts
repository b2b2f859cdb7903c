import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { ProposedChange } from "../../configs/proposed/read.ts";
import { forbidden } from "../../core/access.ts";
import { projectNotFound, quote, Refusal, ReinsError } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { badInput, overLimit, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { TrialRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { Assessment } from "../proposals/assessment.ts";
import { requireProposal } from "../proposals/find-proposal.ts";
import type { ProposalRecord, Trial } from "../proposals/record.ts";
import { Approvals } from "../reviews/approvals.ts";
import { visibleProjects } from "../scopes/lookups.ts";
import { endTrial, excludedProjectIds, recordsOfTrial, slotOf } from "./end-trial.ts";
import { readGuards, type GuardInput } from "./guards.ts";
import { trialId } from "./kind.ts";
import { overlapWarnings } from "./overlaps.ts";

interface SetTrialInput extends GuardedInput {
  proposal: number;
  projects?: Patch<string[]>;
  percent: number;
  guards?: Patch<GuardInput[]>;
}

export async function setTrial(
  changes: ChangeSet,
  input: SetTrialInput,
  { hasSignIn }: Context,
): Promise<{ proposal: ProposalRecord }> {
  const proposal = await requireProposal(changes, input.proposal);
  checkExpectedRevision(input, proposal, `Proposal ${proposal.number}`, { proposal });
  const running = proposal.status === "ON_TRIAL" ? proposal.trial : null;
  const percent = readPercent(input.percent);
  const guards = readGuards(input.guards, percent, running?.guards);
  const projectIds = await readProjects(changes, proposal, input.projects, running);
  const records = await recordsOfTrial(changes, proposal);
  const excluded = running ? excludedProjectIds(running, records) : [];
  const isServedIn = (id: string): boolean => !excluded.includes(id) && (projectIds?.includes(id) ?? true);
  if (projectIds?.some(isServedIn) === false)
    throw badInput("/projects", "has only projects that have left this trial. Stop it, and start it again.");

  const assessment = await Assessment.of(changes, proposal);
  await assessment.requireRight("Trying");
  // A conflict in a project that isn't served holds back only the release.
  const served = assessment.only(({ projectId }) => projectId === "" || isServedIn(projectId));
  if (served.proposed.length === 0 && assessment.proposed.length > 0)
    throw badInput("/projects", `has none in which proposal ${proposal.number} changes anything.`);
  await served.requireRight("Trying");
  const blockers = [
    ...(await served.faults()),
    ...(await new Approvals(assessment, hasSignIn, served).blockers()),
  ];
  if (blockers.length > 0) throw new Refusal(blockers);

  const goesOn = running?.percent === percent && isDeepStrictEqual(running.projectIds, projectIds);
  const trial: Trial = {
    ...{ projectIds, percent, guards, endedAt: null, end: null, reason: null },
    excludedProjectIds: running?.excludedProjectIds ?? [],
    editedIn: proposal.editedIn,
    startedIn: running?.startedIn ?? changes.revision,
    sinceRevision: goesOn ? running.sinceRevision : changes.revision,
    since: goesOn ? running.since : Date.now(),
  };
  const tried = changes.put("PROPOSAL", proposal, { ...proposal, status: "ON_TRIAL", trial });
  await putRecords(
    changes,
    proposal,
    trial,
    records,
    await projectsReached(changes, served.proposed, projectIds),
  );
  changes.findings.warn(await overlapWarnings(changes, proposal, served.proposed, projectIds));
  return { proposal: tried };
}

export async function stopTrial(
  changes: ChangeSet,
  input: { proposal: number; note?: Patch<string> },
): Promise<{ proposal: ProposalRecord }> {
  const proposal = await requireProposal(changes, input.proposal);
  if (!(await (await Assessment.of(changes, proposal)).mayMakeAny()))
    throw forbidden(
      `Stopping the trial of proposal ${proposal.number} takes the right to make one of its changes.`,
    );
  // In a hurry, two may stop it, or a guard may have. The second is no error.
  if (!proposal.trial)
    throw badInput("/proposal", `${proposal.number} has never been on trial, so there is none to stop.`);
  const note = input.note?.trim();
  const reason = `${quote(changes.viewer.name)} stopped it${note ? `: ${note}` : "."}`;
  return {
    proposal: endTrial(changes, proposal, await recordsOfTrial(changes, proposal), "STOPPED", reason),
  };
}

/** In hundredths, which is as fine as the arms are cut. */
function readPercent(sent: number): number {
  if (sent >= 0.01 && sent <= 100) return Math.round(sent * 100) / 100;
  throw badInput("/percent", `must be from 0.01 to 100.${sent === 0 ? " To end a trial, stop it." : ""}`);
}

/** Sorted ids, or null for all projects. */
async function readProjects(
  changes: ChangeSet,
  { number, projectId, projectKey }: ProposalRecord,
  keys: Patch<string[]>,
  running: Trial | null,
): Promise<string[] | null> {
  if (keys?.length === 0) throw badInput("/projects", "is empty. Name a project, or pass null for all.");
  if (keys && keys.length > LIMITS.listItems) throw overLimit("/projects", `${LIMITS.listItems} projects`);
  if (projectId !== null) {
    if (keys?.every((key) => key === projectKey) ?? true) return [projectId];
    throw badInput(
      "/projects",
      `can name only ${quote(projectKey ?? "")}, which proposal ${number} belongs to.`,
    );
  }
  if (keys === null || (keys === undefined && !running?.projectIds)) return null;

  const filter = keys
    ? { ...visibleProjects(changes.viewer), key: anyOf(keys) }
    : { id: anyOf(running?.projectIds ?? []) };
  const found = await changes.findAll("PROJECT", filter);
  const known = new Set(found.map(({ key }) => key));
  const missing = keys?.findIndex((key) => !known.has(key)) ?? -1;
  if (missing >= 0) throw projectNotFound(keys?.[missing] ?? "", `/projects/${missing}`);
  return found.map(({ id }) => id).sort();
}

/** A proposal with nothing global is served only in the projects that it changes, so no other hears of its trial. */
async function projectsReached(
  changes: ChangeSet,
  served: ProposedChange[],
  named: string[] | null,
): Promise<string[] | null> {
  const ids = new Set(served.map(({ projectId }) => projectId));
  if (ids.has("")) return named;
  const existing = await changes.findAll("PROJECT", { id: anyOf(ids) });
  if (existing.length > 0) return existing.map(({ id }) => id);
  throw badInput(
    "/proposal",
    "changes only projects that it creates, which have no control to compare with. Release it instead.",
  );
}

/** One record for each of these projects, or one for all. A project that has left stays out. */
async function putRecords(
  changes: ChangeSet,
  proposal: ProposalRecord,
  { percent, startedIn, excludedProjectIds: takenOut }: Trial,
  records: TrialRecord[],
  projectIds: string[] | null,
): Promise<void> {
  const [first] = records;
  const slot = first ? slotOf(first) : await freeSlot(changes, proposal);
  const edition = first?.edition ?? randomUUID();
  const byProject = new Map(records.map((it) => [it.projectId, it]));
  for (const projectId of projectIds ?? [null]) {
    const current = byProject.get(projectId) ?? null;
    byProject.delete(projectId);
    if (current?.isExcluded || takenOut.includes(projectId ?? "")) continue;
    const id = trialId(projectId, slot);
    changes.put("TRIAL", current, {
      id,
      projectId,
      proposal: proposal.number,
      percent,
      startedIn,
      edition,
      isExcluded: false,
    });
  }
  changes.remove(
    "TRIAL",
    [...byProject.values()].filter(({ isExcluded }) => !isExcluded),
  );
}

/** Proposals without a project share the first slots, and each project's own have the rest. */
async function freeSlot(changes: ChangeSet, { projectId }: ProposalRecord): Promise<number> {
  const [first, count] = projectId === null ? [0, LIMITS.trials] : [LIMITS.trials, LIMITS.trialsInProject];
  const others = await changes.findAll("PROPOSAL", { status: "ON_TRIAL", projectId });
  const held = await changes.findAll("TRIAL", { proposal: anyOf(others.map(({ number }) => number)) });
  const taken = new Set(held.map(slotOf));
  const free = Array.from({ length: count }, (_, index) => first + index).find((slot) => !taken.has(slot));
  if (free !== undefined) return free;
  const whose = projectId === null ? "proposals without a project" : "of this project's proposals";
  const message = `${count} ${whose} are on trial, which is the limit. Stop or release one first.`;
  throw new ReinsError("LIMIT_EXCEEDED", message, "/proposal");
}
