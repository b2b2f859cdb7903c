import type { Problem } from "@reins/agent-defs/internal";
import { valueAt } from "@reins/settings";
import { hasAbility } from "../../core/access.ts";
import { LIMITS } from "../../core/limits.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { withUnstoredSet } from "../../log/commit.ts";
import type { ChangeHeader } from "../../log/read.ts";
import { impactOf, type WriteImpact } from "../impact/service.ts";
import { Approvals, reviewerOf } from "../reviews/approvals.ts";
import { Assessment } from "./assessment.ts";
import { headerOf } from "./read-proposals.ts";
import { hasEnded, type ProposalRecord, type Review } from "./record.ts";

// How a proposal stands against today's records, for the fields of `Proposal` that aren't stored.

type Question<Answer> = (assessment: Assessment, approvals: Approvals) => Promise<Answer>;

/** The questions about each proposal that wait for a snapshot, and the last snapshot that a request has asked for. */
const asked = new WeakMap<
  Context,
  { waiting: Map<ProposalRecord, Question<void>[]>; last: Promise<unknown> }
>();

/** The fields of one proposal share a snapshot, and a page of proposals takes one connection at a time. */
function ask<Answer>(
  context: Context,
  proposal: ProposalRecord,
  question: Question<Answer>,
): Promise<Answer> {
  const queue = asked.get(context) ?? {
    waiting: new Map<ProposalRecord, Question<void>[]>(),
    last: Promise.resolve(),
  };
  asked.set(context, queue);
  let questions = queue.waiting.get(proposal);
  if (!questions) {
    const own: Question<void>[] = (questions = []);
    queue.waiting.set(proposal, own);
    const answerAll = (): Promise<void> =>
      withUnstoredSet(context, async (records) => {
        queue.waiting.delete(proposal);
        // As of the snapshot, or an edit since the proposal was read would meet its earlier reviews.
        const assessment = await Assessment.of(
          records,
          (await records.find("PROPOSAL", proposal.id)) ?? proposal,
        );
        const approvals = new Approvals(assessment, context.hasSignIn);
        for (const answer of own) await answer(assessment, approvals);
      });
    queue.last = queue.last.then(answerAll);
  }
  let answer: Answer;
  questions.push(async (...args) => void (answer = await question(...args)));
  return queue.last.then(() => answer);
}

export async function blockersOf(context: Context, proposal: ProposalRecord): Promise<Problem[]> {
  if (hasEnded(proposal)) return [];
  return ask(context, proposal, async (assessment, approvals) => [
    ...(await assessment.faults()),
    ...(await approvals.blockers()),
  ]);
}

export async function approvalsNeeded(context: Context, proposal: ProposalRecord): Promise<number> {
  return hasEnded(proposal) ? 0 : ask(context, proposal, (_assessment, approvals) => approvals.needed());
}

/** Once a proposal has ended, there are no rules left to hold an approval against. */
export async function reviewCounts(
  context: Context,
  proposal: ProposalRecord,
  review: Review,
): Promise<boolean> {
  if (review.verdict !== "APPROVE" || hasEnded(proposal)) return false;
  return ask(context, proposal, (_assessment, approvals) => approvals.counts(review));
}

export async function approvalRefusal(context: Context, proposal: ProposalRecord): Promise<Problem | null> {
  if (hasEnded(proposal)) return null;
  return ask(context, proposal, async ({ records }, approvals) =>
    approvals.refusalOf(await reviewerOf(records)),
  );
}

export const ACTIONS = [
  "EDIT",
  "COMMENT",
  "APPROVE",
  "REQUEST_CHANGES",
  "TRY",
  "STOP",
  "RELEASE",
  "FORCE",
  "CLOSE",
] as const;

export type ProposalAction = (typeof ACTIONS)[number];

/** What the caller has the right to, and the proposal's status allows. Blockers may still refuse it. */
export async function actionsOn(context: Context, proposal: ProposalRecord): Promise<ProposalAction[]> {
  const { viewer } = context;
  if (hasEnded(proposal) || !hasAbility(viewer, "edit")) return [];
  return ask(context, proposal, async (assessment, approvals) => {
    const mayMakeAll = !(await assessment.lackOfRight(viewer));
    const reviewer = await reviewerOf(assessment.records);
    const allowed: Record<ProposalAction, boolean> = {
      EDIT: proposal.status === "OPEN",
      COMMENT: true,
      APPROVE: !(await approvals.refusalOf(reviewer)) || approvals.mayLiftRequest(reviewer),
      REQUEST_CHANGES: !(await assessment.lackOfRight(viewer, true)),
      TRY: mayMakeAll,
      STOP: proposal.status === "ON_TRIAL" && (await assessment.mayMakeAny()),
      RELEASE: mayMakeAll,
      FORCE: hasAbility(viewer, "force"),
      CLOSE: mayMakeAll,
    };
    return ACTIONS.filter((action) => allowed[action]);
  });
}

export async function impactOfRelease(
  context: Context,
  proposal: ProposalRecord,
): Promise<WriteImpact | null> {
  if (hasEnded(proposal)) return null;
  const { changes } = await ask(context, proposal, (assessment) => assessment.laid());
  const { revision, content, all } = changes;
  return impactOf(context, { written: { revision, isDryRun: true, changes: all, content } });
}

export interface ProposalConflict extends Record<"base" | "live" | "proposed", unknown> {
  change: ChangeHeader;
  path: string;
}

/** Each value is as a difference would show it, so without secrets and hidden prompts. */
export async function conflictsOf(context: Context, proposal: ProposalRecord): Promise<ProposalConflict[]> {
  if (hasEnded(proposal)) return [];
  const { store, viewer } = context;
  const { laid } = await ask(context, proposal, (assessment) => assessment.laid());
  const conflicting = laid.filter(({ conflicts }) => conflicts.length > 0).slice(0, LIMITS.pageSize);
  const found = conflicting.map(async ({ change, live, conflicts }) => {
    const reading = { store, records: store.records, viewer, revision: change.since };
    const shown = async (record: AnyRecord | null): Promise<unknown> =>
      record && store.kinds.get(change.kind).publicFields(record, reading);
    const versions = await Promise.all([change.before, live, change.after].map(shown));
    return conflicts.map((path) => {
      const [base = null, now = null, proposed = null] = versions.map((fields) => valueAt(fields, path));
      return { change: headerOf(store.kinds, change), path, base, live: now, proposed };
    });
  });
  return (await Promise.all(found)).flat();
}
