import { actorText } from "../../output/actors.ts";
import { changeLines } from "../../output/changes.ts";
import { lineOf, linesOf, type Line } from "../../output/lines.ts";
import { count } from "../../output/print.ts";
import {
  conflictLines,
  guardsText,
  reachText,
  reviewLines,
  servedText,
  settleAdvice,
  standingText,
} from "../../proposals/describe.ts";
import type { Proposal, TrialResults } from "../../proposals/read-proposal.ts";
import { RESULT_HEADINGS, resultRows, trialSentence, uncountedText } from "../../proposals/trial-results.ts";
import { code, escapeHtml, fitting, pre } from "./html.ts";

/** GitHub takes 65,536 characters in a comment. The rest is for the line that says what was left out, and the job's own. */
const ROOM = 64_000;
const ROOM_FOR_SECTION = 5000;
const ROOM_FOR_CHANGE = 20_000;

/** A comment for a pull request. The changes come last, since they are what may not fit. */
export function toMarkdown(proposal: Proposal, consoleUrl: string): string {
  const { number, title, description, authors, impact, revision, blockers, conflicts, trial } = proposal;
  const reach = reachText(impact);
  const link = `<a href="${escapeHtml(`${consoleUrl}#/proposals/${number}`)}">Reins proposal ${number}</a>`;
  const blocks = [
    `<h3>${link}: ${code(title)}</h3>`,
    `**It is ${standingText(proposal)}.**${reach ? ` It reaches ${reach}.` : ""}`,
    `<p>By ${code(authors.map(actorText).join(", "))}, at revision ${revision}.</p>`,
    ...section("Description", linesOf(description)),
    ...(blockers.length > 0 ? ["#### Blockers", bulletList(blockers.map((it) => code(it.message)))] : []),
    ...section("Conflicts", conflicts.flatMap(conflictLines)),
    ...(conflicts.length > 0
      ? [
          pre(
            settleAdvice(proposal).map((it) => lineOf(it)),
            ROOM_FOR_SECTION,
          ),
        ]
      : []),
    ...(trial ? trialBlocks(trial) : []),
    ...section("Reviews", reviewLines(proposal)),
    `#### ${count(proposal.changes.length, "change")}`,
    ...proposal.changes.map((change) => pre(changeLines(change, { byWord: true }), ROOM_FOR_CHANGE)),
  ];
  const more = (): string =>
    `**The rest doesn't fit into a comment.** \`reins status ${number}\` shows all of it.`;
  return fitting(blocks, ROOM, more).join("\n\n");
}

function section(heading: string, lines: Line[]): string[] {
  return lines.length > 0 ? [`#### ${heading}`, pre(lines, ROOM_FOR_SECTION)] : [];
}

function bulletList(items: string[]): string {
  const shown = fitting(items, ROOM_FOR_SECTION, (left) => `… and ${left} more`);
  return `<ul>${shown.map((item) => `<li>${item}</li>`).join("")}</ul>`;
}

function trialBlocks(trial: TrialResults): string[] {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((it) => `<${tag}>${it}</${tag}>`).join("")}</tr>`;
  const headings = RESULT_HEADINGS.map((it) => it.charAt(0) + it.slice(1).toLowerCase());
  const uncounted = uncountedText(trial);
  return [
    `#### ${trial.endedAt ? "Last trial" : "Trial"}`,
    `<p><strong>${trialSentence(trial, code)}</strong></p>`,
    ["<table>", row("th", headings), ...resultRows(trial, code).map((it) => row("td", it)), "</table>"].join(
      "\n",
    ),
    `<p>${code(`${servedText(trial)}.`)} ${code(trial.reason ?? guardsText(trial))}</p>`,
    ...(uncounted ? [uncounted] : []),
  ];
}
