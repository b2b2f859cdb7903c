import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import { asSent } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { prepared } from "../../database/prepared.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { someRows, type Eraser } from "../../log/erasing.ts";
import { ofKind } from "../../log/kind.ts";
import type { RunRecord } from "../runs/record.ts";
import { BIN } from "./durations.ts";
import { runTotals, scoreTotals } from "./table.ts";

// Whatever changes a run takes its old self out of the totals and adds its new one, in the same transaction.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** What a cell is told apart by, besides its period. */
export const DIMENSIONS = sql.raw(
  "project_id, project_key, list_key, blueprint_key, blueprint_version, profile_key, model",
);

/** What one run adds to the totals, or with a `sign` of -1 takes away. */
export const MEASURES = sql.raw(`
  sign as runs,
  sign * (status in ('FAILED', 'EXPIRED'))::int as failed,
  sign * (status = 'CANCELLED')::int as cancelled,
  sign * (cost is null)::int as runs_without_cost,
  sign * input_tokens as input_tokens,
  sign * output_tokens as output_tokens,
  sign * coalesce(cost::numeric, 0) as cost`);

const SUMMED = ["runs", "failed", "cancelled", "runs_without_cost", "input_tokens", "output_tokens", "cost"];

export const SUMS = sql.raw(SUMMED.map((name) => `sum(${name}) as ${name}`).join(", "));

/** A run's fields as the columns that the statements here read. */
const COLUMNS = {
  projectId: "project_id text",
  projectKey: "project_key text",
  listKey: "list_key text",
  blueprintKey: "blueprint_key text",
  blueprintVersion: "blueprint_version text",
  profileKey: "profile_key text",
  model: "model text",
  status: "status text",
  startedAt: "started_at bigint",
  finishedAt: "finished_at bigint",
  inputTokens: "input_tokens bigint",
  outputTokens: "output_tokens bigint",
  cost: "cost float8",
  scores: "scores json",
};

export type CountedFields = Pick<RunRecord, keyof typeof COLUMNS>;

type CountedRun = Record<string, unknown>;

const NAMES = Object.entries(COLUMNS).map(
  ([field, column]) => [field as keyof CountedFields, column.replace(/ .*/, "")] as const,
);

/** The arguments of a json_build_object() that gives `CountedFields`. */
export const COUNTED_FIELDS = sql.raw(NAMES.map(([field, name]) => `'${field}', ${name}`).join(", "));

/** Nothing for a run that hasn't ended. */
export function countedRun(run: CountedFields | null, sign: 1 | -1): CountedRun[] {
  if (run?.finishedAt == null) return [];
  const row: CountedRun = { sign };
  for (const [field, name] of NAMES) row[name] = run[field];
  return [row];
}

/** The rule of runs that keeps the totals true. */
export function keepTotals(changes: ChangeSet): Promise<void> {
  const counted = ofKind(changes.all, "RUN").flatMap(({ before, after, batch }) => {
    if (batch) return batch.records.flatMap((run) => countedRun(run, 1));
    if (isDeepStrictEqual(countedRun(before, 1), countedRun(after, 1))) return [];
    return [...countedRun(before, -1), ...countedRun(after, 1)];
  });
  if (counted.length > 0) changes.onSave.push((tx) => addToTotals(tx, counted));
  return Promise.resolve();
}

const upsert = prepared((db) => {
  const added = db.$with("added", {}).as(sql`
    select encode(substr(sha256(convert_to(json_build_array(span, period, ${DIMENSIONS})::text, 'UTF8')), 1, 16), 'hex')::uuid as cell, *
    from (
      select span, started_at / span * span as period, ${DIMENSIONS}, ${BIN} as bin, ${MEASURES}, scores
      from json_to_recordset(${sql.placeholder("runs")}) as sent(sign int, ${sql.raw(Object.values(COLUMNS).join(", "))}),
        (values (${sql.raw(String(HOUR_MS))}), (${sql.raw(String(DAY_MS))})) as spans(span)
    ) counted`);
  const cells = db.$with("cells", {}).as(sql`
    insert into ${runTotals} as stored
      (cell, span, period, ${DIMENSIONS}, ${sql.raw(SUMMED.join(", "))}, bins, counts)
    select cell, span, period, ${DIMENSIONS}, ${SUMS}, array_agg(bin), array_agg(runs)
    from (select cell, span, period, ${DIMENSIONS}, bin, ${SUMS} from added group by cell, span, period, ${DIMENSIONS}, bin) binned
    group by cell, span, period, ${DIMENSIONS}
    on conflict (cell) do update set
      ${sql.raw(SUMMED.map((name) => `${name} = stored.${name} + excluded.${name}`).join(", "))},
      (bins, counts) = (
        select coalesce(array_agg(bin), '{}'), coalesce(array_agg(count), '{}') from (
          select bin, sum(count)::int as count
          from unnest(stored.bins || excluded.bins, stored.counts || excluded.counts) as each(bin, count)
          group by bin having sum(count) <> 0
        ) merged)
    returning cell, runs`);
  const scored = db.$with("scored", {}).as(sql`
    insert into ${scoreTotals} as stored (cell, name, count, sum)
    select cell, name, sum(runs), sum(runs * value)
    from added, json_to_recordset(scores) as score(name text, value numeric) group by cell, name
    on conflict (cell, name) do update set count = stored.count + excluded.count, sum = stored.sum + excluded.sum
    returning cell, count`);
  return db
    .with(added, cells, scored)
    .select({ cell: sql<string>`cell` })
    .from(
      sql`(select cell from cells where runs = 0 union select cell from scored where count = 0) as emptied`,
    );
});

/** Only under the write lock. */
export async function addToTotals(tx: Db, counted: CountedRun[]): Promise<void> {
  if (counted.length === 0) return;
  const emptied = await upsert(tx, { runs: asSent(counted) });
  if (emptied.length === 0) return;
  // An empty cell would still hold its keys, and an empty score its name.
  const isEmptied = sql`cell = any(${sql.param(emptied.map(({ cell }) => cell))}::uuid[])`;
  await tx.execute(sql`
    with scores as (delete from ${scoreTotals} where ${isEmptied} and count = 0)
    delete from ${runTotals} where ${isEmptied} and runs = 0`);
}

export const eraseTotals: Eraser = async (tx, projectId, most) => {
  const { rows } = await tx.execute<{ count: number }>(sql`
    with gone as (
      delete from ${runTotals} where ${someRows(runTotals, eq(runTotals.projectId, projectId), most)} returning cell
    ), scores as (delete from ${scoreTotals} where cell = any(array(select cell from gone)))
    select count(*)::int from gone`);
  return rows[0]?.count ?? 0;
};
