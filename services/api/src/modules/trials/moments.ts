import { metricOfScore, RUN_METRICS, scoreNameOf } from "@reins/prompt/metrics";
import { and, sql, type SQL } from "drizzle-orm";
import { groupBy } from "../../core/group-by.ts";
import type { ReadDb } from "../../database/database.ts";
import { runs } from "../runs/table.ts";
import type { Arms, Moments } from "./compare.ts";

export interface MetricFigures extends Arms {
  metric: string;
  /** For a score, the project that all its runs are in, if there is one. */
  soleProjectId: string | null;
}

type Row = Moments & { part: string; arm: string; metric: string; projects: string[] };

/** What one run says of each metric. Null where it says nothing. */
const VALUES: Record<string, string> = {
  failureRate: "(status in ('FAILED', 'EXPIRED'))::int",
  durationMs: "finished_at - started_at",
  cost: "cost",
  tokens: "case when usage::text <> '[]' then input_tokens + output_tokens end",
};

const UNIT = sql`coalesce(subject, project_key || '/' || task_key, id)`;

/**
 * Each metric in each arm, by `part`. Runs of one unit aren't independent, so they are averaged first. Without
 * `metrics`, all that the runs have.
 */
export async function readMoments(
  db: ReadDb,
  where: SQL | undefined,
  { metrics, part = sql`''::text` }: { metrics?: string[]; part?: SQL },
): Promise<Map<string, MetricFigures[]>> {
  const counted = and(where, sql`arm is not null and status <> 'CANCELLED'`);
  const own = RUN_METRICS.filter((metric) => metrics?.includes(metric) ?? true);
  const scores = metrics?.flatMap((metric) => scoreNameOf(metric) ?? []);
  const selects = [
    ...(own.length === 0 ? [] : [momentsOfRuns(counted, part, own)]),
    ...(scores?.length === 0 ? [] : [momentsOfScores(counted, part, scores)]),
  ];
  const { rows } = await db.execute<Row & Record<string, unknown>>(sql.join(selects, sql` union all `));
  const byPart = groupBy(
    rows.filter(({ units }) => units > 0),
    (row) => row.part,
  );
  return new Map(
    [...byPart].map(([key, its]) => [key, [...groupBy(its, (row) => row.metric)].map(figuresOf)]),
  );
}

/** A unit is one row with a column for each metric. A row for each metric would be four times as many to group. */
function momentsOfRuns(where: SQL | undefined, part: SQL, metrics: string[]): SQL {
  const each = (write: (metric: string) => string): SQL => sql.raw(metrics.map(write).join(", "));
  return sql`
    select part, arm, unnest(array[${each((it) => `'${it}'`)}]) as metric,
      unnest(array[${each((it) => `count("${it}")::int`)}]) as units,
      unnest(array[${each((it) => `avg("${it}")`)}]) as mean,
      unnest(array[${each((it) => `coalesce(var_samp("${it}"), 0)`)}]) as variance,
      '[]'::json as projects
    from (
      select ${part} as part, arm, ${each((it) => `avg((${VALUES[it]})::float8) as "${it}"`)}
      from ${runs} where ${where} group by 1, arm, ${UNIT}
    ) as units
    group by part, arm`;
}

function momentsOfScores(where: SQL | undefined, part: SQL, names: string[] | undefined): SQL {
  // A variance of larger numbers would overflow, and fail the statement.
  const value = sql`least(greatest(value, -1e100), 1e100)`;
  return sql`
    select part, arm, ${metricOfScore("")} || name as metric, count(*)::int as units, avg(value) as mean,
      coalesce(var_samp(value), 0) as variance, json_build_array(min(first_project), max(last_project)) as projects
    from (
      select ${part} as part, arm, name collate "C", avg(${value}) as value,
        min(coalesce(project_id, '')) as first_project, max(coalesce(project_id, '')) as last_project
      from ${runs}, json_to_recordset(scores) as score(name text, value float8)
      where ${and(where, sql`scores::text <> '[]'`, names && sql`name = any(${sql.param(names)}::text[])`)}
      group by 1, arm, 3, ${UNIT}
    ) as units
    group by part, arm, name`;
}

function figuresOf([metric, ofArms]: [string, Row[]]): MetricFigures {
  const [control = null, trial = null] = ["CONTROL", "TRIAL"].map((arm) => {
    const row = ofArms.find((it) => it.arm === arm);
    return row && { units: row.units, mean: row.mean, variance: row.variance };
  });
  const [only, ...others] = new Set(ofArms.flatMap(({ projects }) => projects));
  return { metric, control, trial, soleProjectId: others.length === 0 && only ? only : null };
}
