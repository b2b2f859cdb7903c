import { and, sql, type SQL } from "drizzle-orm";
import { ReinsError } from "../../core/errors.ts";
import { badInput, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Context } from "../../graphql/context.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import { erasing } from "../../log/table.ts";
import { runFilter, type SharedRunFilter } from "../runs/read-runs.ts";
import { RUN_IS_NOT_ERASED, runs } from "../runs/table.ts";
import { BIN, type Histogram } from "./durations.ts";
import { runTotals, scoreTotals } from "./table.ts";
import { DAY_MS, DIMENSIONS, HOUR_MS, MEASURES, SUMS } from "./totals.ts";

/** The field that each grouping fills, and its column. */
const GROUPINGS = {
  PROJECT: ["projectKey", "project_key"],
  BLUEPRINT: ["blueprintKey", "blueprint_key"],
  VERSION: ["blueprintVersion", "blueprint_version"],
  PROFILE: ["profileKey", "profile_key"],
  MODEL: ["model", "model"],
  DAY: ["period", `period / ${DAY_MS} * ${DAY_MS}`],
  HOUR: ["period", `period / ${HOUR_MS} * ${HOUR_MS}`],
} as const;

const ORDERS = { RUNS: "runs", FAILED: "failed", COST: "cost" } as const;

export interface StatsRequest extends SharedRunFilter {
  groupBy?: (keyof typeof GROUPINGS)[] | null;
  orderBy?: keyof typeof ORDERS | null;
  first?: number | null;
}

type Counts = Record<
  "runs" | "failed" | "cancelled" | "runsWithoutCost" | "inputTokens" | "outputTokens" | "cost",
  number
>;

export interface RunStats
  extends
    Counts,
    Partial<
      Record<"projectKey" | "blueprintKey" | "blueprintVersion" | "profileKey" | "model", string | null>
    > {
  period?: number;
  durations: Histogram | null;
  scores: { name: string; count: number; mean: number }[] | null;
}

const NO_RUNS: RunStats = {
  ...{ runs: 0, failed: 0, cancelled: 0, runsWithoutCost: 0, inputTokens: 0, outputTokens: 0, cost: 0 },
  durations: null,
  scores: null,
};

/** The costly parts, which are left null unless they are asked for. */
type Wanted = Record<"durations" | "scores", boolean>;

/** From one time up to another, in milliseconds. */
type Range = [from: number, to: number];

export async function runStats(context: Context, request: StatsRequest, wanted: Wanted): Promise<RunStats[]> {
  const { first, since, until } = request;
  if (first != null && first < 0) throw badInput("/first", "can't be negative.");
  if (first != null && first > LIMITS.statsGroups) throw overLimit("/first", `${LIMITS.statsGroups} groups`);
  if (since && until && until < since) throw badInput("/until", "is before since.");
  // With both, the hour takes the day's place.
  const groupings = Object.entries(GROUPINGS).filter(([name]) => request.groupBy?.some((it) => it === name));
  const keys = new Map(groupings.map(([, [field, column]]) => [field, column]));

  const whole: Range = [Math.max(since?.getTime() ?? 0, 0), until?.getTime() ?? Number.MAX_SAFE_INTEGER];
  const parts = partsIn(whole, !request.groupBy?.includes("HOUR"), await runFilter(context, request));
  const order = ORDERS[request.orderBy ?? "RUNS"];
  const { rows } = await context.store.db.execute<{ stats: RunStats }>(
    grouped(parts, keys, wanted, order, first ?? LIMITS.statsGroups + 1),
  );
  if (rows.length > LIMITS.statsGroups) {
    const message = `These runs fall into more than ${LIMITS.statsGroups} groups. Group by less, ask for a shorter time, or pass "first" for the first of them.`;
    throw new ReinsError("LIMIT_EXCEEDED", message, "/groupBy");
  }
  return rows.length === 0 && keys.size === 0 && first !== 0 ? [NO_RUNS] : rows.map(({ stats }) => stats);
}

/** For runs that the totals don't tell apart, such as those of one arm of a trial. It reads each of them. */
export async function statsOfRuns(db: ReadDb, where: SQL | undefined): Promise<RunStats> {
  const all = grouped(singleRuns(1, where), new Map(), { durations: true, scores: true }, ORDERS.RUNS, 1);
  return (await db.execute<{ stats: RunStats }>(all)).rows[0]?.stats ?? NO_RUNS;
}

/** The whole periods within a range, and what is left on either side of them. */
function cut([from, to]: Range, span: number): { within: Range; rest: Range[] } {
  const [start, end] = [Math.ceil(from / span) * span, Math.floor(to / span) * span];
  if (start >= end) return { within: [0, 0], rest: [[from, to]] };
  const sides: Range[] = [
    [from, start],
    [end, to],
  ];
  return { within: [start, end], rest: sides.filter(([a, b]) => a < b) };
}

/**
 * Rows that add up to the runs in a range: the totals of its whole days, those of the whole hours around them, and
 * the single runs of what is left. A person's runs that are being erased are still in the totals, so they are
 * taken away.
 */
function partsIn(range: Range, usesDays: boolean, filter: SQL | undefined): SQL {
  const hours = cut(range, HOUR_MS);
  const days = usesDays ? cut(hours.within, DAY_MS) : { within: [0, 0] as Range, rest: [hours.within] };
  const isIn = (column: string, [from, to]: Range): SQL =>
    sql`${sql.raw(column)} >= ${from}::bigint and ${sql.raw(column)} < ${to}::bigint`;

  const totals = (span: number, within: Range): SQL => sql`
    select period, ${DIMENSIONS}, runs, failed, cancelled, runs_without_cost, input_tokens, output_tokens, cost,
      bins, counts, cell, null::json as scores
    from ${runTotals} where ${and(sql`span = ${span}`, isIn("period", within), filter)}`;
  const single = (sign: number, where: SQL | undefined): SQL => singleRuns(sign, and(where, filter));
  const isBeingErased = sql`subject = any(array(select erased_subject from ${erasing})) and not ${RUN_IS_NOT_ERASED}
    and ${isOutsideErasedProjects(runs.projectId)}`;

  const selects = [
    totals(DAY_MS, days.within),
    ...days.rest.map((rest) => totals(HOUR_MS, rest)),
    ...hours.rest.map((rest) => single(1, and(isIn("started_at", rest), RUN_IS_NOT_ERASED))),
    // Without an index on this sum, the planner goes by the subject's.
    single(-1, and(isBeingErased, isIn("started_at + 0", hours.within))),
  ];
  return sql.join(selects, sql` union all `);
}

/** Runs in the shape of totals, each to be added or with a `sign` of -1 taken away. */
function singleRuns(sign: number, where: SQL | undefined): SQL {
  return sql`
    select started_at, ${DIMENSIONS}, ${MEASURES}, array[${BIN}] as bins, array[sign] as counts, null::uuid as cell, scores
    from ${runs}, (select ${sql.raw(String(sign))} as sign) as each
    where ${and(sql`finished_at is not null`, where)}`;
}

/** `keys` has the column of each field that is grouped by. */
function grouped(parts: SQL, keys: Map<string, string>, wanted: Wanted, order: string, limit: number): SQL {
  const each = (text: (field: string, column: string) => string): SQL =>
    sql.raw([...keys].map(([field, column]) => `${text(field, column)}, `).join(""));
  const sortKeys = keys.size > 0 ? `order by ${[...keys.values()].join(", ")}` : "";
  const inOrder = sql.raw(`${keys.has("period") ? `"period", ` : ""}${order} desc, runs desc, grp`);
  return sql`
    with parts as materialized (
      select dense_rank() over (${sql.raw(sortKeys)}) as grp, ${each((field, column) => `${column} as "${field}"`)}
        runs, failed, cancelled, runs_without_cost, input_tokens, output_tokens, cost, bins, counts, cell, scores
      from (${parts}) as part
    ), sums as materialized (
      select ${each((field) => `"${field}"`)} grp, ${SUMS} from parts
      group by ${each((field) => `"${field}"`)} grp having sum(runs) > 0 order by ${inOrder} limit ${limit}
    ), shown as not materialized (
      select * from parts where grp in (select grp from sums)
    ), durations as (
      select grp, json_agg(array[bin, count] order by bin) as durations from (
        select grp, bin, sum(count) as count
        from (select grp, unnest(bins) as bin, unnest(counts) as count from shown where ${wanted.durations}) as each group by grp, bin
      ) as binned group by grp
    ), means as (
      select grp, json_agg(json_build_object('name', name, 'count', count, 'mean', sum / count) order by name) as scores
      from (
        select grp, name, sum(count) as count, sum(sum) as sum from (
          select grp, name, count, sum from shown join ${scoreTotals} using (cell)
          union all
          select grp, score ->> 'name', runs, runs * (score ->> 'value')::numeric
          from (select grp, runs, unnest(array(select json_array_elements(scores))) as score from shown where cell is null) as each
        ) as each where ${wanted.scores} group by grp, name having sum(count) > 0
      ) as named group by grp
    )
    select json_build_object(
      ${each((field) => `'${field}', "${field}"`)} 'runs', runs, 'failed', failed, 'cancelled', cancelled,
      'runsWithoutCost', runs_without_cost, 'inputTokens', input_tokens, 'outputTokens', output_tokens, 'cost', cost,
      'durations', durations, 'scores', scores
    ) as stats
    from sums left join durations using (grp) left join means using (grp) order by ${inOrder}`;
}
