// What a command that writes directly says under a review rule.
import type { Problem } from "@reins/client";
import { shellWord } from "./shell-word.ts";

export function needsReview({ code }: Problem): boolean {
  return code === "REVIEW_REQUIRED";
}

/** The command to use. `proposeWith` are the arguments for `reins propose`, if that can make the same write. */
export function reviewAdvice(proposeWith?: string[]): string {
  return proposeWith
    ? `It needs a review. Propose it with: reins propose ${proposeWith.map(shellWord).join(" ")} --title <text>`
    : "It needs a review. Start a proposal with reins propose --title <text>, and repeat this command with --proposal <number>.";
}

/** Those arguments, for a command that reads a configuration file. */
export function proposeArguments(
  file: string,
  { agents = [], prune, overwrite }: { agents?: string[]; prune?: boolean; overwrite?: boolean },
): string[] {
  return [...agents, file, ...(prune ? ["--prune"] : []), ...(overwrite ? ["--overwrite"] : [])];
}

interface Payload {
  errors: Problem[];
  warnings: Problem[];
  impact: object | null;
}

/** Makes a warning of a dry run's `REVIEW_REQUIRED`. Only a dry run has both that error and an impact. */
export function withReviewAsWarning<Result extends Payload>(payload: Result): Result {
  if (!payload.impact) return payload;
  const reviews = payload.errors.filter(needsReview).map((it): Problem => ({ ...it, severity: "WARNING" }));
  return {
    ...payload,
    errors: payload.errors.filter((it) => !needsReview(it)),
    warnings: [...payload.warnings, ...reviews],
  };
}
