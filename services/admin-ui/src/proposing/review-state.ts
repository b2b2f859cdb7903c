import type { View } from "../base/view.ts";
import type { Change, Resource } from "../client/resource.ts";
import { ReviewStateDocument, type ReviewStateQuery } from "./generated/review-state.ts";

const KINDS: Change["kind"][] = ["REVIEW_RULE", "PROPOSAL"];

/** The rules, and whether any proposal is under way. It is all that an editor loads of proposals unasked. */
export const reviewState: Resource<ReviewStateQuery> = {
  key: ["reviewState"],
  load: (send) => send(ReviewStateDocument, {}),
  affectedBy: ({ kind }) => KINDS.includes(kind),
  alsoFollows: KINDS,
};

/** Whether a rule covers a project's records, or without one the global records. The server has the last word. */
export function isUnderRule(view: View, project: string | undefined): boolean {
  const rules = view.read(reviewState).data?.reviewRules;
  return !!rules?.some((rule) => rule.includeProjects || rule.projectKey === (project ?? null));
}
