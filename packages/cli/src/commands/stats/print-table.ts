import type { RunGrouping } from "../../generated/operations.ts";
import { print, printStyled } from "../../output/print.ts";
import { costText, durationText, numberText, scoreNames, scoreOf } from "../../output/results.ts";
import { printColumns, type Column } from "../../output/table.ts";
import { GROUPINGS, isPeriod, type Group } from "./groupings.ts";

const FIGURES: Column<Group>[] = [
  { heading: "RUNS", textOf: (group) => numberText(group.runs) },
  { heading: "FAILED", textOf: failedText },
  { heading: "CANCELLED", textOf: (group) => numberText(group.cancelled) },
  { heading: "MEDIAN", textOf: (group) => durationText(group.medianMs) },
  { heading: "P95", textOf: (group) => durationText(group.p95Ms) },
  { heading: "TOKENS IN", textOf: (group) => numberText(group.inputTokens) },
  { heading: "TOKENS OUT", textOf: (group) => numberText(group.outputTokens) },
  { heading: "COST", textOf: totalCostText },
];

export function printStatsTable(groups: Group[], groupBy: RunGrouping[]): void {
  const figures = [...FIGURES, ...scoreNames(groups).map(scoreColumn)];
  printColumns([...groupBy.map(groupingColumn), ...figures.map((it) => ({ ...it, isNumber: true }))], groups);

  const withoutCost = groups.reduce((sum, group) => sum + group.runsWithoutCost, 0);
  if (withoutCost === 0) return;
  print();
  const runs = withoutCost === 1 ? "1 run" : `${numberText(withoutCost)} runs`;
  printStyled("dim", `The cost leaves out ${runs} with no usage, or with a model that had no price.`);
}

function groupingColumn(grouping: RunGrouping): Column<Group> {
  const { name, valueOf } = GROUPINGS[grouping];
  const heading = name.toUpperCase() + (isPeriod(grouping) ? " (UTC)" : "");
  return { heading, textOf: (group) => valueOf(group) ?? "(none)" };
}

function scoreColumn(name: string): Column<Group> {
  return {
    heading: `SCORE ${name}`,
    textOf(group) {
      const score = scoreOf(group, name);
      return score ? `${numberText(score.mean)} (of ${numberText(score.count)})` : null;
    },
  };
}

function failedText({ failed, runs }: Group): string {
  if (failed === 0) return "0";
  return `${numberText(failed)} (${numberText((100 * failed) / runs)}%)`;
}

/** Where the runs with a cost were all free, the total is no more known than if none had one. */
function totalCostText({ cost, runsWithoutCost }: Group): string {
  if (runsWithoutCost === 0) return costText(cost);
  return cost ? `at least ${costText(cost)}` : costText(null);
}
