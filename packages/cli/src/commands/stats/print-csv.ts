import type { RunGrouping } from "../../generated/operations.ts";
import { printCsv, type CsvColumn } from "../../output/csv.ts";
import { scoreNames, scoreOf } from "../../output/results.ts";
import { GROUPINGS, type Group } from "./groupings.ts";

const FIGURES = [
  "runs",
  "failed",
  "cancelled",
  "medianMs",
  "p95Ms",
  "inputTokens",
  "outputTokens",
  "cost",
  "runsWithoutCost",
] as const;

export function printStatsCsv(groups: Group[], groupBy: RunGrouping[]): void {
  printCsv(
    [
      ...groupBy.map((it): CsvColumn<Group> => [GROUPINGS[it].name, GROUPINGS[it].valueOf]),
      ...FIGURES.map((name): CsvColumn<Group> => [name, (group) => group[name]]),
      ...scoreNames(groups).flatMap(scoreColumns),
    ],
    groups,
  );
}

function scoreColumns(name: string): CsvColumn<Group>[] {
  return [
    [`score:${name}`, (group) => scoreOf(group, name)?.mean ?? null],
    [`scored:${name}`, (group) => scoreOf(group, name)?.count ?? 0],
  ];
}
