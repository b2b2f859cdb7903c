import { isDeepStrictEqual } from "node:util";
import type { ProposalRecord, Review, TrialEnd } from "./record.ts";

export type ProposalEventType =
  | "OPENED"
  | "DESCRIBED"
  | "EDITED"
  | "REVIEWED"
  | "TRIAL_STARTED"
  | "TRIAL_CHANGED"
  | "PROJECT_LEFT"
  | "TRIAL_ENDED"
  | "RELEASED"
  | "CLOSED";

/** What one commit did to a proposal. Receivers of webhooks depend on every name here. */
export interface ProposalEvent extends Pick<
  ProposalRecord,
  "number" | "title" | "status" | "projectKey" | "changeCount" | "forced"
> {
  event: ProposalEventType;
  review: Pick<Review, "verdict" | "comment"> | null;
  trial: { percent: number; end: TrialEnd | null; reason: string | null } | null;
}

export function eventOf(before: ProposalRecord | null, after: ProposalRecord): ProposalEvent {
  const { number, title, status, projectKey, changeCount, forced, trial } = after;
  const event = typeOf(before, after);
  const review = event === "REVIEWED" ? after.reviews.at(-1) : undefined;
  return {
    ...{ number, title, event, status, projectKey, changeCount, forced },
    review: review ? { verdict: review.verdict, comment: review.comment } : null,
    trial: trial && { percent: trial.percent, end: trial.end, reason: trial.reason },
  };
}

function typeOf(before: ProposalRecord | null, after: ProposalRecord): ProposalEventType {
  if (!before) return "OPENED";
  if (before.status !== after.status)
    return after.status === "ON_TRIAL"
      ? "TRIAL_STARTED"
      : after.status === "OPEN"
        ? "TRIAL_ENDED"
        : after.status;
  if (before.editedIn !== after.editedIn) return "EDITED";
  if (before.reviews.length !== after.reviews.length) return "REVIEWED";
  if (!isDeepStrictEqual(before.trial?.excludedProjectIds, after.trial?.excludedProjectIds))
    return "PROJECT_LEFT";
  return isDeepStrictEqual(before.trial, after.trial) ? "DESCRIBED" : "TRIAL_CHANGED";
}
