import type { Problem } from "@reins/client";
import type { BulkResultFragment, ImpactFragment } from "../generated/operations.ts";
import { printChanges } from "./changes.ts";
import { count, print } from "./print.ts";
import { printProblem, refusalText } from "./problems.ts";
import { needsReview, reviewAdvice, withReviewAsWarning } from "./review-advice.ts";

interface Source {
  /** Turns the path of a problem into a `file:line`. */
  locate?: (path: string | null) => string | null;
  /** The arguments with which `reins propose` would make the same write. */
  proposeWith?: string[];
}

interface WriteFlags {
  proposal?: number;
}

interface Written {
  errors: Problem[];
  warnings: Problem[];
  revision: number | null;
  impact: ImpactFragment | null;
}

/** A verb in the two forms that a write's last line needs, as in "save" and "Saved". */
type Verb = [plain: string, past: string];

/** Prints what a revert or an apply changed, or would change. If it was refused, prints the errors and throws. */
export function printBulkResult(result: BulkResultFragment, flags: WriteFlags, source: Source = {}): void {
  const { changes, changeCount } = result;
  refuseOnErrors(result, source);
  printChanges(changes, { total: changeCount });
  if (changeCount > 0) print();
  printOutcome(
    result,
    ["make", "Made"],
    changeCount > 0 ? count(changeCount, "change") : null,
    flags,
    source,
  );
}

/** Prints the errors of a write, and throws if there are any. */
export function refuseOnErrors(
  written: Pick<Written, "errors"> & Partial<Written>,
  { locate, proposeWith }: Source = {},
): void {
  const { errors } = withReviewAsWarning({ warnings: [], impact: null, ...written });
  if (errors.length === 0) return;
  for (const problem of errors) printProblem(locate?.(problem.path) ?? null, problem);
  const refusal = refusalText(errors);
  throw new Error(errors.some(needsReview) ? `${refusal}\n${reviewAdvice(proposeWith)}` : refusal);
}

/** Prints the warnings of a write that wasn't refused, and what it did to `object`. That is null if it did nothing. */
export function printOutcome(
  written: Written,
  [plain, past]: Verb,
  object: string | null,
  { proposal }: WriteFlags,
  { locate, proposeWith }: Source = {},
): void {
  const { warnings, revision, impact } = withReviewAsWarning(written);
  for (const problem of warnings) printProblem(locate?.(problem.path) ?? null, problem);
  if (object === null) return print("Nothing to change.");

  const verb = revision === null ? `Would ${plain}` : past;
  const stored = revision === null ? "" : ` as revision ${revision}`;
  print(
    `${verb} ${object}${proposal === undefined ? stored : ` in proposal ${proposal}`}${describeImpact(impact)}.`,
  );
  if (warnings.some(needsReview)) print(reviewAdvice(proposeWith));
}

/** The end of a sentence, such as ", reaching 2 tasks". Empty if the write reaches nothing. */
export function describeImpact(impact: ImpactFragment | null): string {
  const { changedAgents = 0, changedTasks = 0, shieldedTasks = 0 } = impact ?? {};
  const reached = [
    ...(changedTasks + shieldedTasks > 0 ? [count(changedTasks, "task")] : []),
    ...(changedAgents > 0 ? [`${count(changedAgents, "agent")} in projects`] : []),
  ];
  const affected = reached.length > 0 ? `, reaching ${reached.join(" and ")}` : "";
  const shielded = shieldedTasks > 0 ? `; a nearer layer keeps ${shieldedTasks} as before` : "";
  return affected + shielded;
}
