import type { ReviewRuleFragment } from "../../generated/operations.ts";
import { count } from "../../output/print.ts";

export function describeRule({ projectKey, approvals, includeProjects }: ReviewRuleFragment): string {
  const global = includeProjects ? "Global changes, and those in every project," : "Global changes";
  return `${projectKey === null ? global : `Changes in ${projectKey}`} need ${count(approvals, "approval")}.`;
}
