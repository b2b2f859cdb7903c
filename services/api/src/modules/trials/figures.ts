import { RUN_METRICS } from "@reins/prompt/metrics";
import { and, eq, gte, isNull, or, sql, type SQL } from "drizzle-orm";
import type { ReadDb } from "../../database/database.ts";
import type { Trial } from "../proposals/record.ts";
import { statsOfRuns, type RunStats } from "../run-stats/run-stats.ts";
import { RUN_IS_NOT_ERASED, runs } from "../runs/table.ts";
import type { Arms } from "./compare.ts";
import { readMoments, type MetricFigures } from "./moments.ts";

/** All that a trial's results are made from. */
export interface Figures {
  control: RunStats;
  trial: RunStats;
  runsWithoutUnit: number;
  metrics: MetricFigures[];
}

/** Besides those with a guard. Nothing else bounds how many names there are. */
const LISTED_SCORES = 20;

/**
 * The ended runs that count. A worker's clock may be behind, so a run whose config is of the trial as it stands counts
 * whenever it says it started. One with an earlier config of the same changes counts by its time: a worker isn't pushed
 * a change of the trial's other projects, nor always a stop that a start follows at once.
 */
export function runsOfTrial(proposal: number, { editedIn, sinceRevision, since }: Trial): SQL | undefined {
  return and(
    eq(runs.proposal, proposal),
    gte(runs.revision, sinceRevision),
    gte(runs.configRevision, editedIn),
    or(gte(runs.configRevision, sinceRevision), gte(runs.startedAt, since)),
    sql`finished_at is not null`,
    RUN_IS_NOT_ERASED,
  );
}

/** The figures of a trial, each read when it is first asked for. */
export function readFigures(
  db: ReadDb,
  proposal: number,
  trial: Trial,
): { [Name in keyof Figures]: () => Promise<Figures[Name]> } {
  const where = runsOfTrial(proposal, trial);
  return {
    control: () => statsOfRuns(db, and(where, eq(runs.arm, "CONTROL"))),
    trial: () => statsOfRuns(db, and(where, eq(runs.arm, "TRIAL"))),
    runsWithoutUnit: async () => db.$count(runs, and(where, isNull(runs.arm))),
    metrics: async () => listed(trial, (await readMoments(db, where, {})).get("") ?? []),
  };
}

/** The runs' own metrics, the scores with a guard, and the other scores that most units have. */
function listed({ guards }: Trial, found: MetricFigures[]): MetricFigures[] {
  const always = [...new Set([...RUN_METRICS, ...guards.map(({ metric }) => metric)])];
  const units = ({ control, trial }: Arms): number => (control?.units ?? 0) + (trial?.units ?? 0);
  const others = found
    .filter(({ metric }) => !always.includes(metric))
    .sort((a, b) => units(b) - units(a) || (a.metric < b.metric ? -1 : 1));
  return [
    ...always.map((metric) => ({
      ...(found.find((it) => it.metric === metric) ?? { metric, control: null, trial: null }),
      soleProjectId: null,
    })),
    ...others.slice(0, LISTED_SCORES),
  ];
}
