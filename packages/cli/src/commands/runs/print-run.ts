import type { OneRunQuery } from "../../generated/operations.ts";
import { linesOf, printSection } from "../../output/lines.ts";
import { localTime, print } from "../../output/print.ts";
import { armText, costText, durationText, errorText, numberText } from "../../output/results.ts";
import { printColumns, printSummary, type Column } from "../../output/table.ts";
import { agentText } from "./describe.ts";

type Run = NonNullable<OneRunQuery["run"]>;

const USAGE_COLUMNS: Column<Run["usage"][number]>[] = [
  { heading: "MODEL", textOf: (usage) => usage.model },
  { heading: "TOKENS IN", textOf: (usage) => numberText(usage.inputTokens), isNumber: true },
  { heading: "OF THEM CACHED", textOf: (usage) => numberText(usage.cachedInputTokens), isNumber: true },
  { heading: "TOKENS OUT", textOf: (usage) => numberText(usage.outputTokens), isNumber: true },
  { heading: "COST", textOf: (usage) => costText(usage.cost), isNumber: true },
];

export function printRun(run: Run): void {
  printSummary([
    ["Run", run.id],
    ["Title", run.title],
    ["Status", run.status.toLowerCase()],
    ["Project", run.projectKey],
    ["List", run.listKey],
    ["Task", run.taskKey],
    ["Agent", agentText(run)],
    ["Profile", run.config.agent?.profileKey ?? null],
    ["Model", run.model],
    ["Config", `${run.config.hash}, as of revision ${run.config.revision}`],
    ["Subject", run.subject],
    ["Trial", run.proposal === null ? null : `proposal ${run.proposal}, ${armText(run.arm)}`],
    ["Trace", run.traceId],
    ["Started", `${localTime(run.startedAt)} by ${run.startedBy}`],
    ["Took", durationText(run.durationMs) || null],
    ["Cost", explainCost(run)],
  ]);
  if (run.usage.length > 0) {
    print();
    printColumns(USAGE_COLUMNS, run.usage);
  }
  printSection("Error", linesOf(run.error && errorText(run.error)));
  printSection(
    "Scores",
    run.scores.map(({ name, value }) => `${name}: ${value}`),
  );
  printSection("Variables", entryLines(run.variables));
  printSection("Metadata", entryLines(run.metadata));
}

function explainCost({ status, cost, usage }: Run): string | null {
  if (cost !== null) return costText(cost);
  if (status === "RUNNING") return null;
  if (usage.length === 0) return "unknown: the run reported no usage";
  const unpriced = new Set(usage.filter((it) => it.cost === null).map((it) => it.model ?? "its model"));
  const known = usage.reduce((sum, it) => sum + (it.cost ?? 0), 0);
  return `${known > 0 ? `at least ${costText(known)}` : "unknown"}: there was no price for ${[...unpriced].join(", ")}`;
}

function entryLines(object: object | null): string[] {
  return Object.entries(object ?? {}).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}
