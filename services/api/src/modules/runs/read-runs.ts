import { and, desc, eq, gte, lt, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Viewer } from "../../core/access.ts";
import { checkScope } from "../../core/input.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { TaskRecord } from "../../core/records.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { commits } from "../../log/table.ts";
import { inProjectsOf, projectIdOf } from "../scopes/lookups.ts";
import { runKind } from "./kind.ts";
import type { RunRecord } from "./record.ts";
import { runs } from "./table.ts";

type RunFilter = PageArgs &
  Partial<Record<"project" | "list" | "task" | "blueprint" | "hash" | "idempotencyKey", string | null>> & {
    status?: RunRecord["status"] | null;
    since?: Date | null;
    until?: Date | null;
  };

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

/** Newest first. */
export async function listRuns(
  { store: { db, records }, viewer }: Context,
  filter: RunFilter,
): Promise<Page<RunRecord>> {
  checkScope(filter);
  const equals = (column: AnyPgColumn, value: string | null | undefined): SQL | undefined =>
    value == null ? undefined : eq(column, value);
  const startedAt = sql`(select at from ${commits} where ${commits.revision} = ${runs.startRevision})`;
  const where = and(
    equals(runs.projectId, await projectIdOf(records, viewer, filter.project)),
    inProjectsOf(viewer, runs.projectId),
    equals(runs.listKey, filter.list),
    equals(runs.taskKey, filter.task),
    equals(runs.blueprintKey, filter.blueprint),
    equals(runs.status, filter.status),
    equals(runs.configHash, filter.hash),
    equals(runs.idempotencyKey, filter.idempotencyKey),
    filter.since ? gte(startedAt, filter.since) : undefined,
    filter.until ? lt(startedAt, filter.until) : undefined,
  );
  return readPage<RunRecord>(filter, {
    sortKey: (run) => String(run.startRevision),
    read(after, limit) {
      const older = after === null ? undefined : lt(runs.startRevision, numericCursor(after));
      return db.select().from(runs).where(and(where, older)).orderBy(desc(runs.startRevision)).limit(limit);
    },
    count: async () => db.$count(runs, where),
  });
}

/** A task has one run at a time, so only the last that had started by then can have been running. */
const findRunning = batched(
  async (db, questions: string[]) => {
    const { rows } = await db.execute<{ question: string }>(sql`
      select question from unnest(${sql.param(questions)}::text[]) question,
        json_to_record(question::json) as asked(project text, task text, at bigint)
      where (
        select coalesce(end_revision > at, true) from ${runs}
        where project_id = project and task_key = task and start_revision <= at
        order by start_revision desc limit 1
      )`);
    return rows;
  },
  (row) => row.question,
);

export async function isRunning({ store }: Context, task: TaskRecord & { asOf?: number }): Promise<boolean> {
  const question = { project: task.projectId, task: task.key, at: task.asOf ?? Number.MAX_SAFE_INTEGER };
  return (await findRunning(store.db, JSON.stringify(question))) !== null;
}
