import { actorText } from "../output/actors.ts";
import { changeLines } from "../output/changes.ts";
import { linesOf, printLines, printSection } from "../output/lines.ts";
import { localTime, print, printStyled } from "../output/print.ts";
import { printSummary, printTable } from "../output/table.ts";
import {
  conflictLines,
  guardsText,
  reachText,
  reviewLines,
  servedText,
  settleAdvice,
  standingText,
} from "./describe.ts";
import type { Proposal, TrialResults } from "./read-proposal.ts";
import { RESULT_HEADINGS, resultRows, trialSentence, uncountedText } from "./trial-results.ts";

/** What may need an answer comes last, where a terminal still shows it after a long list of changes. */
export function printProposal(proposal: Proposal): void {
  const { number, title, description, projectKey, key, authors, impact, revision } = proposal;
  printStyled("bold", `Proposal ${number}: ${title}`);
  printSummary([
    ["Status", standingText(proposal)],
    ["Project", projectKey],
    ["Key", key],
    ["Authors", authors.map(actorText).join(", ")],
    ["Reaches", reachText(impact)],
    ["Revision", String(revision)],
  ]);
  printSection("Description", linesOf(description));
  printSection(
    "Changes",
    proposal.changes.flatMap((change) => changeLines(change, { byWord: true })),
  );
  printSection("Reviews", reviewLines(proposal));
  if (proposal.conflicts.length > 0)
    printSection("Conflicts", [...proposal.conflicts.flatMap(conflictLines), "", ...settleAdvice(proposal)]);
  printSection(
    "Blockers",
    proposal.blockers.map((it) => `${it.message} [${it.code}]`),
  );
  if (proposal.trial) printTrial(proposal.trial);
}

function printTrial(trial: TrialResults): void {
  const { since, endedAt, reason } = trial;
  const period = endedAt ? `from ${localTime(since)} to ${localTime(endedAt)}` : `since ${localTime(since)}`;
  printSection(endedAt ? "Last trial" : "Trial", [
    `${servedText(trial)}, ${period}.`,
    ...linesOf(endedAt ? reason : guardsText(trial)),
  ]);
  print();
  printTable(
    RESULT_HEADINGS,
    resultRows(trial).map((cells) => ({ cells })),
    [1, 2, 3],
  );
  print();
  printLines(linesOf(uncountedText(trial)));
  printStyled("bold", trialSentence(trial));
}
