import type { Category, Problem } from "@reins/agent-defs";
import type { SettingsSchema, Values } from "@reins/settings";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  customType,
  foreignKey,
  index,
  integer,
  json,
  jsonb,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  unique,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { EventSpec, FileClaim, WorkflowStep } from "../core/definition.ts";
import type { BlueprintRecord, OverrideScope, RecordKind, RunRecord, Translation } from "../core/records.ts";

// Every foreign key is deferred to the end of the transaction, which commit() relies on. drizzle-kit can't
// write that, so add DEFERRABLE INITIALLY DEFERRED to each new one in its migration.

/** A schema of its own, so that Reins can live in the host's database. */
export const reins = pgSchema("reins");

/** Compared by code point, so that pages come in one order whatever the database's locale. */
const key = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

const stored = {
  id: key("id").primaryKey(),
  revision: bigint("revision", { mode: "number" }).notNull(),
};

const layerFields = {
  model: text("model"),
  instructions: text("instructions"),
  keepInherited: boolean("keep_inherited").notNull(),
};

/** One row, holding the newest revision. A write locks it before it reads anything. */
export const counter = reins.table(
  "counter",
  {
    single: boolean("single").primaryKey().default(true),
    revision: bigint("revision", { mode: "number" }).notNull(),
  },
  (table) => [check("counter_has_one_row", sql`${table.single}`)],
);

export const commits = reins.table("commits", {
  revision: bigint("revision", { mode: "number" }).primaryKey(),
  at: timestamp("at", { withTimezone: true, precision: 3 }).notNull(),
  actor: text("actor").notNull(),
  note: text("note"),
  changeCount: integer("change_count").notNull(),
});

export const changes = reins.table(
  "changes",
  {
    revision: bigint("revision", { mode: "number" }).notNull(),
    position: integer("position").notNull(),
    kind: text("kind").$type<RecordKind>().notNull(),
    recordId: key("record_id").notNull(),
    // Where the record was at the time, so that the log reads the same once its project or task is gone.
    projectId: key("project_id"),
    projectKey: key("project_key"),
    listKey: key("list_key"),
    taskKey: key("task_key"),
    blueprintKey: key("blueprint_key"),
    profileKey: key("profile_key"),
    before: jsonb("before"),
    after: jsonb("after"),
  },
  (table) => [
    primaryKey({ columns: [table.revision, table.position] }),
    index("changes_by_record").on(table.recordId, table.kind, table.revision),
  ],
);

export const definitions = reins.table(
  "definitions",
  {
    version: key("version").primaryKey(),
    /** The commit that first stored it. */
    revision: bigint("revision", { mode: "number" }).notNull(),
    key: key("key").notNull(),
    name: text("name").notNull(),
    description: text("description").notNull(),
    icon: text("icon").notNull(),
    color: text("color"),
    category: text("category").$type<Category>().notNull(),
    tags: text("tags").array().notNull(),
    prompt: text("prompt"),
    model: text("model"),
    tools: text("tools").array(),
    disallowedTools: text("disallowed_tools").array().notNull(),
    variables: text("variables").array().notNull(),
    enabledByDefault: boolean("enabled_by_default").notNull(),
    translations: jsonb("translations").$type<Translation[]>().notNull(),
    steps: jsonb("steps").$type<WorkflowStep[]>().notNull(),
    // Not jsonb, which would reorder their keys, and so a form's fields.
    frontMatter: json("front_matter").$type<Record<string, unknown>>(),
    settingsSchema: json("settings_schema").$type<SettingsSchema>(),
    startEvents: json("start_events").$type<EventSpec[]>().notNull(),
    stopEvents: json("stop_events").$type<EventSpec[]>().notNull(),
  },
  (table) => [index("definitions_by_key").on(table.key, table.revision)],
);

/** A row for each version that a worker has registered. Not logged: what follows from it is. */
export const heartbeats = reins.table(
  "heartbeats",
  {
    version: key("version")
      .primaryKey()
      .references(() => definitions.version),
    blueprintKey: key("blueprint_key").notNull(),
    /** Of the versions that are alive, the highest is current. */
    precedence: integer("precedence").notNull(),
    ttlSeconds: integer("ttl_seconds").notNull(),
    lastSeenAt: timestamp("last_seen_at", { withTimezone: true }).notNull(),
    aliveUntil: timestamp("alive_until", { withTimezone: true }).notNull(),
  },
  (table) => [index("heartbeats_by_blueprint").on(table.blueprintKey)],
);

/** The agent files that each running server has. Not logged: what follows from it is. */
export const replicas = reins.table("replicas", {
  id: key("id").primaryKey(),
  aliveUntil: timestamp("alive_until", { withTimezone: true }).notNull(),
  files: json("files").$type<FileClaim[]>().notNull(),
});

export const blueprints = reins.table("blueprints", {
  ...stored,
  version: key("version")
    .notNull()
    .references(() => definitions.version),
  origin: text("origin").$type<BlueprintRecord["origin"]>().notNull(),
  folder: text("folder"),
  path: text("path"),
  status: text("status").$type<BlueprintRecord["status"]>().notNull(),
  problems: jsonb("problems").$type<Problem[]>().notNull(),
});

export const projects = reins.table("projects", {
  ...stored,
  key: key("key").notNull().unique(),
  name: text("name").notNull(),
});

export const lists = reins.table(
  "lists",
  {
    ...stored,
    projectId: key("project_id")
      .notNull()
      .references(() => projects.id),
    key: key("key").notNull(),
    name: text("name").notNull(),
    workingDir: text("working_dir"),
    defaultCommitType: text("default_commit_type"),
  },
  (table) => [unique("lists_by_key").on(table.projectId, table.key)],
);

export const tasks = reins.table(
  "tasks",
  {
    ...stored,
    projectId: key("project_id")
      .notNull()
      .references(() => projects.id),
    key: key("key").notNull(),
    listKey: key("list_key"),
    title: text("title"),
  },
  (table) => [
    unique("tasks_by_key").on(table.projectId, table.key),
    index("tasks_by_list").on(table.projectId, table.listKey, table.key),
    foreignKey({
      name: "tasks_list_fk",
      columns: [table.projectId, table.listKey],
      foreignColumns: [lists.projectId, lists.key],
    }),
  ],
);

export const overrides = reins.table(
  "overrides",
  {
    ...stored,
    scope: text("scope").$type<OverrideScope>().notNull(),
    projectId: key("project_id").references(() => projects.id),
    listKey: key("list_key"),
    taskKey: key("task_key"),
    agentBlueprint: key("agent_blueprint").references(() => blueprints.id),
    agentProfile: key("agent_profile"),
    values: jsonb("values").$type<Record<string, Values>>().notNull(),
    ...layerFields,
  },
  (table) => [
    index("overrides_by_list").on(table.projectId, table.listKey),
    index("overrides_by_task").on(table.projectId, table.taskKey),
    index("overrides_by_agent").on(table.agentBlueprint, table.agentProfile),
    foreignKey({
      name: "overrides_list_fk",
      columns: [table.projectId, table.listKey],
      foreignColumns: [lists.projectId, lists.key],
    }),
    foreignKey({
      name: "overrides_task_fk",
      columns: [table.projectId, table.taskKey],
      foreignColumns: [tasks.projectId, tasks.key],
    }),
  ],
);

export const profiles = reins.table(
  "profiles",
  {
    ...stored,
    projectId: key("project_id").references(() => projects.id),
    blueprintKey: key("blueprint_key")
      .notNull()
      .references(() => blueprints.id),
    key: key("key").notNull(),
    isDefault: boolean("is_default").notNull(),
    name: text("name"),
    description: text("description"),
    icon: text("icon"),
    translations: jsonb("translations").$type<Translation[]>().notNull(),
    values: jsonb("values").$type<Values>().notNull(),
    ...layerFields,
  },
  (table) => [
    index("profiles_by_project").on(table.projectId),
    index("profiles_by_blueprint").on(table.blueprintKey, table.projectId),
    uniqueIndex("profiles_one_default")
      .on(table.blueprintKey, sql`coalesce(${table.projectId}, '')`)
      .where(sql`${table.isDefault}`),
  ],
);

export const agentToggles = reins.table(
  "agent_toggles",
  {
    ...stored,
    projectId: key("project_id")
      .notNull()
      .references(() => projects.id),
    blueprintKey: key("blueprint_key")
      .notNull()
      .references(() => blueprints.id),
    enabled: boolean("enabled").notNull(),
  },
  (table) => [unique("agent_toggles_by_blueprint").on(table.projectId, table.blueprintKey)],
);

/** The only place that holds a secret, encrypted. Records, the log and run snapshots hold its id. */
export const secrets = reins.table(
  "secrets",
  {
    id: key("id").primaryKey(),
    /** The layer that it was saved in. No other may use it. */
    owner: text("owner").notNull(),
    keyId: text("key_id").notNull(),
    ciphertext: text("ciphertext").notNull(),
  },
  (table) => [index("secrets_by_key").on(table.keyId)],
);

/** Run snapshots, and the parts of their prompts, each stored once under its hash. */
export const runSnapshots = reins.table("run_snapshots", {
  hash: key("hash").primaryKey(),
  content: json("content").notNull(),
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
    metadata: jsonb("metadata").$type<Record<string, unknown>>(),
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
