import type { RunFragment } from "../../generated/operations.ts";
import { printCsv, type CsvColumn } from "../../output/csv.ts";
import { localTime } from "../../output/print.ts";
import { costText, durationText, errorText, scoreNames, scoreOf, versionText } from "../../output/results.ts";
import { printColumns, type Column } from "../../output/table.ts";
import { agentText } from "./describe.ts";

const TABLE_COLUMNS: Column<RunFragment>[] = [
  { heading: "ID", textOf: (run) => run.id },
  { heading: "STARTED", textOf: (run) => localTime(run.startedAt) },
  { heading: "STATUS", textOf: (run) => run.status.toLowerCase() },
  { heading: "PROJECT", textOf: (run) => run.projectKey },
  { heading: "AGENT", textOf: agentText },
  { heading: "MODEL", textOf: (run) => run.model },
  { heading: "ARM", textOf: (run) => run.arm && `${run.arm.toLowerCase()} of ${run.proposal}` },
  { heading: "TOOK", textOf: (run) => durationText(run.durationMs), isNumber: true },
  {
    heading: "COST",
    textOf: (run) => (run.status === "RUNNING" ? null : costText(run.cost)),
    isNumber: true,
  },
  { heading: "ERROR OR TITLE", textOf: (run) => (run.error ? errorText(run.error) : run.title) },
];

const CSV_COLUMNS: CsvColumn<RunFragment>[] = [
  ["id", (run) => run.id],
  ["status", (run) => run.status],
  ["title", (run) => run.title],
  ["project", (run) => run.projectKey],
  ["list", (run) => run.listKey],
  ["task", (run) => run.taskKey],
  ["agent", (run) => run.blueprintKey],
  ["version", (run) => versionText(run.blueprintVersionNumber)],
  ["model", (run) => run.model],
  ["subject", (run) => run.subject],
  ["traceId", (run) => run.traceId],
  ["startedBy", (run) => run.startedBy],
  ["startedAt", (run) => run.startedAt],
  ["finishedAt", (run) => run.finishedAt],
  ["durationMs", (run) => run.durationMs],
  tokensColumn("inputTokens"),
  tokensColumn("cachedInputTokens"),
  tokensColumn("outputTokens"),
  ["cost", (run) => run.cost],
  ["errorName", (run) => run.error?.name ?? null],
  ["errorMessage", (run) => run.error?.message ?? null],
];

const TRIAL_CSV_COLUMNS: CsvColumn<RunFragment>[] = [
  ["proposal", (run) => run.proposal],
  ["arm", (run) => run.arm],
];

export function printRunsTable(runs: RunFragment[]): void {
  printColumns(TABLE_COLUMNS, runs);
}

export function printRunsCsv(runs: RunFragment[]): void {
  const scores = scoreNames(runs).map((name): CsvColumn<RunFragment> => [
    `score:${name}`,
    (run) => scoreOf(run, name)?.value ?? null,
  ]);
  const trials = runs.some(({ proposal }) => proposal !== null) ? TRIAL_CSV_COLUMNS : [];
  printCsv([...CSV_COLUMNS, ...scores, ...trials], runs);
}

/** The sum over a run's models. It is empty, not 0, for a run that reported no usage. */
function tokensColumn(kind: "inputTokens" | "cachedInputTokens" | "outputTokens"): CsvColumn<RunFragment> {
  return [kind, ({ usage }) => (usage.length === 0 ? null : usage.reduce((sum, it) => sum + it[kind], 0))];
}
