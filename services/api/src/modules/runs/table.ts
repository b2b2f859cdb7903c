import { sql } from "drizzle-orm";
import { bigint, index, integer, json, text, timestamp, uniqueIndex } from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";
import type { RunRecord } from "./record.ts";

/** Run snapshots, and the parts of their prompts, each stored once under its hash. */
export const runSnapshots = reins.table("run_snapshots", {
  hash: key("hash").primaryKey(),
  content: json("content").notNull(),
  /** The ids of the secrets that hold what has been masked in the content, oldest first. */
  sealed: text("sealed").array(),
});

export const runs = reins.table(
  "runs",
  {
    ...stored,
    projectId: key("project_id"),
    projectKey: key("project_key"),
    listKey: key("list_key"),
    taskKey: key("task_key"),
    blueprintKey: key("blueprint_key"),
    title: text("title"),
    status: text("status").$type<RunRecord["status"]>().notNull(),
    snapshot: key("snapshot")
      .notNull()
      .references(() => runSnapshots.hash),
    configHash: key("config_hash").notNull(),
    metadata: json("metadata").$type<Record<string, unknown>>(),
    idempotencyKey: key("idempotency_key"),
    inputHash: text("input_hash"),
    startedBy: text("started_by").notNull(),
    startRevision: bigint("start_revision", { mode: "number" }).notNull(),
    endRevision: bigint("end_revision", { mode: "number" }),
  },
  (table) => [
    uniqueIndex("runs_by_start").on(table.startRevision),
    index("runs_by_project").on(table.projectId, table.startRevision),
    index("runs_by_task").on(table.projectId, table.taskKey, table.startRevision),
    uniqueIndex("runs_one_running")
      .on(table.projectId, table.taskKey)
      .where(sql`${table.status} = 'RUNNING'`),
    uniqueIndex("runs_by_idempotency_key")
      .on(table.idempotencyKey, sql`coalesce(${table.projectId}, '')`)
      .where(sql`${table.idempotencyKey} is not null`),
  ],
);

/** A row for each running run that has a lease. Not logged: a lease that runs out is. */
export const leases = reins.table(
  "leases",
  {
    runId: key("run_id")
      .primaryKey()
      .references(() => runs.id),
    seconds: integer("seconds").notNull(),
    expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
  },
  (table) => [index("leases_by_expiry").on(table.expiresAt)],
);
