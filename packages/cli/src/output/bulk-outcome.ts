import type { BulkOutcomeFragment } from "../generated/operations.ts";
import { printChanges } from "./changes.ts";
import { count, print } from "./print.ts";
import { printProblem } from "./problems.ts";

/** What a revert or an apply did, or would do. Throws once it has printed why the write was refused. */
export function printOutcome(
  { errors, warnings, changes, changeCount, impact, revision }: BulkOutcomeFragment,
  placeOf: (path: string | null) => string | null = () => null,
): void {
  for (const problem of errors) printProblem(placeOf(problem.path), problem);
  if (errors.length > 0)
    throw new Error(`Nothing was changed, because of the ${errors.length === 1 ? "error" : "errors"} above.`);

  printChanges(changes, { total: changeCount });
  if (changeCount > 0) print();
  for (const problem of warnings) printProblem(placeOf(problem.path), problem);
  if (changeCount === 0) return print("Nothing to change.");

  const { changedTasks = 0, shieldedTasks = 0 } = impact ?? {};
  const done =
    revision === null
      ? `Would make ${count(changeCount, "change")}`
      : `Made ${count(changeCount, "change")} as revision ${revision}`;
  const reach = changedTasks + shieldedTasks > 0 ? `, reaching ${count(changedTasks, "task")}` : "";
  const shielded = shieldedTasks > 0 ? `; a nearer layer keeps ${shieldedTasks} as before` : "";
  print(`${done}${reach}${shielded}.`);
}
