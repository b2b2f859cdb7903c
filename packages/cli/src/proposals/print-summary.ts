import type { BulkResultFragment } from "../generated/operations.ts";
import { describeImpact } from "../output/bulk-result.ts";
import { changeHeading, printChanges } from "../output/changes.ts";
import { printLines } from "../output/lines.ts";
import { count, print } from "../output/print.ts";
import { reachingText } from "./describe.ts";
import type { Proposed } from "./propose-document.ts";

const VERBS = { created: "Made", updated: "Updated", unchanged: "Nothing new for" };

/** `nothing` is the sentence for a write that changes nothing. */
export function printProposed({ outcome, proposal }: Proposed, nothing: string): void {
  if (outcome === "none") return print(nothing);
  const { number, changes, impact, blockers } = proposal;
  if (outcome === "closed") return print(`${nothing} Closed proposal ${number}.`);
  const done = `${VERBS[outcome]} proposal ${number}`;
  if (changes.totalCount === 0 || !impact)
    return print(`${done}, with no changes yet. Write some into it with --proposal ${number}.`);

  printLines(changes.nodes.map((change) => changeHeading(change)));
  if (changes.totalCount > changes.nodes.length) print("…");
  print();
  print(`${done}: ${count(changes.totalCount, "change")}${reachingText(impact)}.`);
  for (const { message } of blockers) print(message);
}

/** The same for a dry run, with each change in full. */
export function printPreview({ changes, changeCount, impact }: BulkResultFragment, nothing: string): void {
  if (changeCount === 0) return print(nothing);
  printChanges(changes, { total: changeCount });
  print();
  print(`Would propose ${count(changeCount, "change")}${describeImpact(impact)}.`);
}
