import { and, eq, gte, isNull, or, sql, type SQL } from "drizzle-orm";
import { groupBy } from "../../core/group-by.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Trial } from "../proposals/record.ts";
import { statsOfRuns, type RunStats } from "../run-stats/run-stats.ts";
import { RUN_IS_NOT_ERASED, runs } from "../runs/table.ts";
import type { Arms, Moments } from "./compare.ts";
import { metricOfScore, RUN_METRICS, scoreNameOf } from "./metrics.ts";

export interface MetricFigures extends Arms {
  metric: string;
  /** The project that all its runs are in, if there is one. */
  soleProjectId: string | null;
}

/** All that a trial's results are made from. */
export interface Figures {
  control: RunStats;
  trial: RunStats;
  runsWithoutUnit: number;
  metrics: MetricFigures[];
}

/** Besides those with a guard. Nothing else bounds how many names there are. */
const LISTED_SCORES = 20;

/** What one run says of each metric. Null where it says nothing. */
const VALUES: Record<string, string> = {
  failureRate: "(status in ('FAILED', 'EXPIRED'))::int",
  durationMs: "finished_at - started_at",
  cost: "cost",
  tokens: "case when json_array_length(usage) > 0 then input_tokens + output_tokens end",
};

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

/**
 * Each metric in each arm, by `part`. Runs of one unit aren't independent, so they are averaged first. Without
 * `metrics`, all that the runs have.
 */
export async function readMoments(
  db: ReadDb,
  where: SQL | undefined,
  { metrics, part = sql`''` }: { metrics?: string[]; part?: SQL },
): Promise<Map<string, MetricFigures[]>> {
  const names = metrics?.flatMap((metric) => scoreNameOf(metric) ?? []);
  const ofRuns = RUN_METRICS.filter((metric) => metrics?.includes(metric) ?? true).map((metric) =>
    sql.raw(`select '${metric}', (${VALUES[metric]})::float8`),
  );
  // A variance of larger numbers would overflow, and fail the statement.
  const ofScores = sql`
    select ${metricOfScore("")} || name, least(greatest(value, -1e100), 1e100)
    from json_to_recordset(scores) as score(name text, value float8)
    ${names && sql`where name = any(${sql.param(names)}::text[])`}`;
  const values = sql.join([...ofRuns, ...(names?.length === 0 ? [] : [ofScores])], sql` union all `);

  type Row = Moments & {
    part: string;
    arm: string;
    metric: string;
    projects: [string | null, string | null];
  };
  const { rows } = await db.execute<Row & Record<string, unknown>>(sql`
    select part, arm, metric, count(*)::int as units, avg(value) as mean, coalesce(var_samp(value), 0) as variance,
      json_build_array(min(first_project), max(last_project)) as projects
    from (
      select ${part} as part, arm, metric, avg(value) as value,
        min(coalesce(project_id, '')) as first_project, max(coalesce(project_id, '')) as last_project
      from ${runs}, lateral (${values}) as each(metric, value)
      where ${where} and arm is not null and status <> 'CANCELLED' and value is not null
      group by 1, arm, metric, coalesce(subject, project_key || '/' || task_key, id)
    ) as units
    group by part, arm, metric`);

  function figuresOf([metric, ofArms]: [string, Row[]]): MetricFigures {
    const [control = null, trial = null] = ["CONTROL", "TRIAL"].map((arm) => {
      const row = ofArms.find((it) => it.arm === arm);
      return row && { units: row.units, mean: row.mean, variance: row.variance };
    });
    const [only, ...others] = new Set(ofArms.flatMap(({ projects }) => projects));
    return { metric, control, trial, soleProjectId: others.length === 0 && only ? only : null };
  }
  const byPart = [...groupBy(rows, (row) => row.part)];
  return new Map(byPart.map(([key, own]) => [key, [...groupBy(own, (row) => row.metric)].map(figuresOf)]));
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
