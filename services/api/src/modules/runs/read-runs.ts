import { and, desc, gte, inArray, lt, notInArray, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Viewer } from "../../core/access.ts";
import { versionAddress } from "../../core/definition.ts";
import { badInput, checkScope } from "../../core/input.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { TaskRecord } from "../../core/records.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { commits } from "../../log/table.ts";
import { versionHash } from "../blueprints/versions.ts";
import { inProjectsOf, projectInLog } from "../scopes/lookups.ts";
import { runKind } from "./kind.ts";
import type { RunRecord } from "./record.ts";
import { IS_RECORDED, RUN_IS_NOT_ERASED, runs } from "./table.ts";

/** What `runs` and `runStats` both filter by. */
export interface SharedRunFilter extends Partial<
  Record<"project" | "list" | "blueprint" | "blueprintVersion" | "model", string | null>
> {
  since?: Date | null;
  until?: Date | null;
}

interface RunFilter
  extends
    SharedRunFilter,
    PageArgs,
    Partial<Record<"task" | "hash" | "idempotencyKey" | "subject", string | null>> {
  status?: RunRecord["status"] | null;
  failed?: boolean | null;
  proposal?: number | null;
  arm?: RunRecord["arm"];
}

/** A run has no key, so callers name it by its node id. */
export async function findRun(
  records: RecordReader,
  viewer: Viewer,
  nodeId: string,
): Promise<RunRecord | null> {
  const decoded = decodeOpaque(nodeId);
  const run = decoded?.type === "Run" ? await records.find("RUN", decoded.value) : null;
  return run && runKind.access.read(viewer, run.projectId) ? run : null;
}

export function getRun({ store, viewer }: Context, nodeId: string): Promise<RunRecord | null> {
  return findRun(store.records, viewer, nodeId);
}

const equals = (column: AnyPgColumn, value: string | number | null | undefined): SQL | undefined =>
  value == null ? undefined : sql`${sql.identifier(column.name)} = ${value}`;

/** The viewer's runs that match, apart from their time. It names no table, as the totals have the same columns. */
export async function runFilter(
  { store: { records }, viewer }: Context,
  filter: SharedRunFilter,
): Promise<SQL | undefined> {
  checkScope(filter);
  const { blueprint, blueprintVersion: version } = filter;
  if (blueprint == null && version != null && versionAddress("", version) !== version)
    throw badInput("/blueprint", `is needed with a version's number, such as ${version}.`);
  return and(
    equals(
      runs.projectId,
      filter.project == null ? null : await projectInLog(records, viewer, filter.project),
    ),
    inProjectsOf(viewer, sql`project_id`),
    equals(runs.listKey, filter.list),
    equals(runs.blueprintKey, blueprint),
    equals(runs.blueprintVersion, version && (await versionHash(records, blueprint ?? "", version))),
    equals(runs.model, filter.model),
  );
}

const ORDER = ["startedAt", "startRevision", "startPosition"] as const;

/** The last to start comes first. */
export async function listRuns(context: Context, filter: RunFilter): Promise<Page<RunRecord>> {
  const { db } = context.store;
  const { failed, since, until } = filter;
  const where = and(
    await runFilter(context, filter),
    RUN_IS_NOT_ERASED,
    equals(runs.taskKey, filter.task),
    equals(runs.status, filter.status),
    equals(runs.configHash, filter.hash),
    equals(runs.idempotencyKey, filter.idempotencyKey),
    equals(runs.subject, filter.subject),
    equals(runs.proposal, filter.proposal),
    equals(runs.arm, filter.arm),
    failed == null ? undefined : (failed ? inArray : notInArray)(runs.status, ["FAILED", "EXPIRED"]),
    since ? gte(runs.startedAt, since.getTime()) : undefined,
    until ? lt(runs.startedAt, until.getTime()) : undefined,
  );
  const columns = ORDER.map((field) => runs[field]);
  return readPage<RunRecord>(filter, {
    sortKey: (run) => ORDER.map((field) => run[field]).join(" "),
    read(after, limit) {
      const place = after === null ? null : placeOf(after);
      const older = place ? sql`${columns} < ${place.map((it) => sql`${it}::bigint`)}` : undefined;
      return db
        .select()
        .from(runs)
        .where(and(where, older))
        .orderBy(...columns.map(desc))
        .limit(limit);
    },
    count: async () => db.$count(runs, where),
  });
}

/** A cursor's values of `ORDER`. One that 0.1.0 gave out holds only the revision that started the run. */
function placeOf(cursor: string): (number | SQL)[] {
  const numbers = cursor.split(" ");
  if (numbers.length > 1) return ORDER.map((_, index) => numericCursor(numbers[index] ?? ""));
  const revision = numericCursor(cursor);
  const startedAt = sql`(select extract(epoch from at) * 1000 from ${commits} where revision = ${revision})`;
  return [startedAt, revision, 0];
}

/** A task has one run at a time, so only the last that had started by then can have held it. A recorded one never did. */
const findRunning = batched(
  async (db, questions: string[]) => {
    const { rows } = await db.execute<{ question: string }>(sql`
      select question from unnest(${sql.param(questions)}::text[]) question,
        json_to_record(question::json) as asked(project text, task text, at bigint)
      where (
        select coalesce(end_revision > at, true) from ${runs}
        where project_id = project and task_key = task and start_revision <= at
          and ${IS_RECORDED} is not true
        order by start_revision desc limit 1
      )`);
    return rows;
  },
  (row) => row.question,
);

export async function isRunning({ store, past }: Context, task: TaskRecord): Promise<boolean> {
  const question = { project: task.projectId, task: task.key, at: past?.revision ?? Number.MAX_SAFE_INTEGER };
  return (await findRunning(store.db, JSON.stringify(question))) !== null;
}
