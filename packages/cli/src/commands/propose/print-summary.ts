import type { ProposalSummaryQuery } from "../../generated/operations.ts";
import { changeHeading } from "../../output/changes.ts";
import { printLines } from "../../output/lines.ts";
import { count, print, printJson } from "../../output/print.ts";
import { messageOf } from "../../output/problems.ts";
import { reachText } from "../../proposals/describe.ts";

export type Summary = NonNullable<ProposalSummaryQuery["proposal"]>;

const VERBS = { created: "Made", updated: "Updated", unchanged: "Nothing new for", closed: "Closed" };

export function printSummary(
  outcome: keyof typeof VERBS,
  proposal: Summary,
  { json }: { json?: boolean },
): void {
  if (json) return printJson({ outcome, proposal });
  const { number, changes, impact, blockers } = proposal;
  const done = `${VERBS[outcome]} proposal ${number}`;
  if (outcome === "closed") return print(`${done}: the files no longer change anything.`);
  if (changes.totalCount === 0 || !impact)
    return print(`${done}, with no changes yet. Write some into it with --proposal ${number}.`);

  printLines(changes.nodes.map((change) => changeHeading(change)));
  if (changes.totalCount > changes.nodes.length) print("…");
  print();
  print(`${done}: ${count(changes.totalCount, "change")}, reaching ${reachText(impact)}.`);
  for (const blocker of blockers) print(messageOf(blocker));
}
