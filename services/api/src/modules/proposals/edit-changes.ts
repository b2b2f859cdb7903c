import { readProposed, type ProposedChange } from "../../configs/proposed/read.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import type { GuardedInput } from "../../core/expected-revision.ts";
import { rebased, withLiveField, type ConflictSide } from "../../core/proposed-fields.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkRights } from "../../log/check-changes.ts";
import { keyOfRecord } from "../history/change-keys.ts";
import { checkSeen } from "./check-seen.ts";
import { requireProposal } from "./find-proposal.ts";
import { layProposal } from "./lay-proposal.ts";
import type { ProposalRecord } from "./record.ts";
import { saveChanges, type WantedChange } from "./save-changes.ts";

// Edits of a proposal that need no value. A secret or an agent's file can't be written again by whoever only sees it.

interface ChangeAddress extends GuardedInput {
  proposal: number;
  kind: RecordKind;
  key: string;
}

interface Found {
  proposal: ProposalRecord;
  all: ProposedChange[];
  change: ProposedChange;
}

async function findForEdit(changes: ChangeSet, input: ChangeAddress): Promise<Found> {
  const proposal = await requireProposal(changes, input.proposal);
  checkSeen(input, proposal);
  const all = await readProposed(changes, proposal.number, changes.revision);
  const change = all.find((it) => it.kind === input.kind && keyOfRecord(it) === input.key);
  if (!change) {
    const message = `Proposal ${proposal.number} holds no ${input.kind} with the key ${quote(input.key)}. Pass the kind and the key of one of its changes.`;
    throw new ReinsError("NOT_FOUND", message, "/key");
  }
  checkRights(changes.kinds, changes.viewer, [change]);
  return { proposal, all, change };
}

/** A project that the proposal would create takes its records along, and a forced deletion what it had taken. */
export async function withdrawChange(
  changes: ChangeSet,
  input: ChangeAddress,
): Promise<{ proposal: ProposalRecord }> {
  const { proposal, all, change } = await findForEdit(changes, input);
  const isNewProject = change.kind === "PROJECT" && !change.before;
  const isForced = change.exceptions.includes("FORCED");
  const goesAlong = ({ projectId, since }: ProposedChange): boolean =>
    (isNewProject && projectId === change.recordId) || (isForced && since === change.since);
  const left = all.filter((it) => it !== change && !goesAlong(it));
  return { proposal: await saveChanges(changes, proposal, all, left) };
}

export async function settleConflict(
  changes: ChangeSet,
  input: ChangeAddress & { path: string; keep: ConflictSide },
): Promise<{ proposal: ProposalRecord }> {
  const { proposal, all, change } = await findForEdit(changes, input);
  const [laid] = await layProposal(changes.fork(), [change]);
  if (!laid?.conflicts.includes(input.path)) {
    const message = `That change has no conflict at ${quote(input.path)}. It may have been settled meanwhile: read the proposal's conflicts again.`;
    throw new ReinsError("NOT_FOUND", message, "/path");
  }
  const rules = changes.kinds.proposingOf(change.kind);
  const versions = { before: laid.live, after: laid.record };
  if (input.keep === "LIVE") versions.after = withLiveField<AnyRecord>(rules, versions, input.path);
  const unsettled = laid.conflicts.filter((path) => path !== input.path);
  const settled = { ...change, ...rebased<AnyRecord>(rules, change, versions, unsettled) } as WantedChange;
  const wanted = all
    .map((it) => (it === change ? settled : it))
    .filter(({ before, after }) => before ?? after);
  return { proposal: await saveChanges(changes, proposal, all, wanted) };
}
