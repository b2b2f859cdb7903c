import type { Resource } from "../../client/resource.ts";
import { ReviewRulesDocument, type ReviewRulesQuery } from "./generated/review-rules.ts";

export type Rule = ReviewRulesQuery["reviewRules"][number];

export const reviewRules: Resource<Rule[]> = {
  key: ["reviewRules"],
  load: async (send) => (await send(ReviewRulesDocument, {})).reviewRules,
  affectedBy: ({ kind }) => kind === "REVIEW_RULE",
  alsoFollows: ["REVIEW_RULE"],
};

/** A project's rule, or with null the global one. Where there is none, one that asks for no approval. */
export function ruleOf(rules: Rule[], projectKey: string | null): Rule {
  return (
    rules.find((it) => it.projectKey === projectKey) ?? { projectKey, approvals: 0, includeProjects: false }
  );
}
