import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";
import { isNotErased } from "../../log/erasing.ts";
import type { RunRecord } from "./record.ts";

/** Run snapshots, and the parts of their prompts, each stored once under its hash. */
export const runSnapshots = reins.table(
  "run_snapshots",
  {
    hash: key("hash").primaryKey(),
    content: json("content").notNull(),
    /** The ids of the secrets that hold what has been masked in the content, oldest first. */
    sealed: text("sealed").array(),
    /** The hashes of a snapshot's texts. Null for a text. */
    texts: text("texts").array(),
  },
  (table) => [
    index("run_snapshots_by_text")
      .using("gin", table.texts)
      .with({ fastupdate: "off" })
      .where(sql`${table.texts} is not null`),
  ],
);

/** The snapshots and texts that deleted runs pointed to, until it is known whether another run still does. */
export const looseSnapshots = reins.table(
  "loose_snapshots",
  { isText: boolean("is_text").notNull(), hash: key("hash").notNull() },
  (table) => [primaryKey({ columns: [table.isText, table.hash] })],
);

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
    configRevision: bigint("config_revision", { mode: "number" }).notNull(),
    startedAt: bigint("started_at", { mode: "number" }).notNull(),
    finishedAt: bigint("finished_at", { mode: "number" }),
    inputTokens: bigint("input_tokens", { mode: "number" }).notNull().default(0),
    outputTokens: bigint("output_tokens", { mode: "number" }).notNull().default(0),
    cost: doublePrecision("cost"),
    startPosition: integer("start_position").notNull().default(0),
    blueprintVersion: key("blueprint_version"),
    profileKey: key("profile_key"),
    model: key("model"),
    subject: key("subject"),
    traceId: text("trace_id"),
    usage: json("usage").$type<RunRecord["usage"]>().notNull().default([]),
    error: json("error").$type<RunRecord["error"]>(),
    scores: json("scores").$type<RunRecord["scores"]>().notNull().default([]),
    proposal: integer("proposal"),
    arm: text("arm").$type<RunRecord["arm"]>(),
    byLimitedToken: text("by_limited_token").$type<RunRecord["byLimitedToken"]>(),
  },
  (table) => [
    index("runs_by_time").on(table.startedAt, table.startRevision, table.startPosition),
    index("runs_by_project").on(table.projectId, table.startedAt, table.startRevision, table.startPosition),
    index("runs_by_start").on(table.startRevision),
    index("runs_by_snapshot").on(table.snapshot),
    index("runs_by_task")
      .on(table.projectId, table.taskKey, table.startRevision)
      .where(sql`${table.taskKey} is not null`),
    index("runs_by_subject")
      .on(table.subject)
      .where(sql`${table.subject} is not null`),
    index("runs_by_proposal")
      .on(table.proposal, table.revision)
      .where(sql`${table.proposal} is not null`),
    index("runs_of_limited_tokens")
      .on(table.proposal, table.revision)
      .where(sql`${table.byLimitedToken} is not null`),
    uniqueIndex("runs_one_running")
      .on(table.projectId, table.taskKey)
      .where(sql`${table.status} = 'RUNNING'`),
    uniqueIndex("runs_by_idempotency_key")
      .on(table.idempotencyKey, sql`coalesce(${table.projectId}, '')`)
      .where(sql`${table.idempotencyKey} is not null`),
  ],
);

/** Apart from the runs, as they can be large and few readers want them. */
export const runVariables = reins.table("run_variables", {
  runId: key("run_id").primaryKey(),
  variables: json("variables").$type<Record<string, unknown>>().notNull(),
});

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

export const RUN_IS_NOT_ERASED = isNotErased(runs);

/** One commit stored and ended it. Null for a run that hasn't ended. */
export const IS_RECORDED = sql`(start_revision = end_revision)`;
