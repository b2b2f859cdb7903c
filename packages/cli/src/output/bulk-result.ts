import type { Problem } from "@reins/client";
import type { BulkResultFragment, ImpactFragment } from "../generated/operations.ts";
import { printChanges } from "./changes.ts";
import { count, print } from "./print.ts";
import { printProblem } from "./problems.ts";

type Locate = (path: string | null) => string | null;

/**
 * Prints what a revert or an apply changed, or would change. If it was refused, prints the errors and throws.
 * `locate` turns the path of a problem into a `file:line`.
 */
export function printBulkResult(
  { errors, warnings, changes, changeCount, impact, revision }: BulkResultFragment,
  locate: Locate = () => null,
): void {
  refuseOnErrors(errors, locate);
  printChanges(changes, { total: changeCount });
  if (changeCount > 0) print();
  for (const problem of warnings) printProblem(locate(problem.path), problem);
  if (changeCount === 0) return print("Nothing to change.");

  const done =
    revision === null
      ? `Would make ${count(changeCount, "change")}`
      : `Made ${count(changeCount, "change")} as revision ${revision}`;
  print(`${done}${describeImpact(impact)}.`);
}

/** Prints the errors of a write, and throws if there are any. */
export function refuseOnErrors(errors: Problem[], locate: Locate = () => null): void {
  for (const problem of errors) printProblem(locate(problem.path), problem);
  if (errors.length > 0)
    throw new Error(`Nothing was changed, because of the ${errors.length === 1 ? "error" : "errors"} above.`);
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
