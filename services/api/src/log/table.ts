import type { Category } from "@reins/agent-defs/internal";
import type { Message } from "@reins/prompt/fill";
import type { LayerParameters } from "@reins/prompt/parameters";
import type { SettingsSchema } from "@reins/settings";
import { sql, type SQL } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  json,
  jsonb,
  primaryKey,
  text,
  timestamp,
  type IndexBuilder,
} from "drizzle-orm/pg-core";
import type { EventSpec, WorkflowStep } from "../core/definition.ts";
import type { RecordKind, Translation } from "../core/records.ts";
import { key, reins } from "../database/columns.ts";

/** One row, holding the newest revision. A write locks it before it reads anything. */
export const counter = reins.table(
  "revision_counter",
  {
    single: boolean("single").primaryKey().default(true),
    revision: bigint("revision", { mode: "number" }).notNull(),
    /** The last migration, by its time in the journal. A server that finds another than its own stops. */
    migration: bigint("migration", { mode: "number" }).notNull().default(0),
  },
  (table) => [check("counter_has_one_row", sql`${table.single}`)],
);

export const commits = reins.table(
  "commits",
  {
    revision: bigint("revision", { mode: "number" }).primaryKey(),
    at: timestamp("at", { withTimezone: true, precision: 3 }).notNull(),
    actor: text("actor").notNull(),
    /** Null where a release that knew only names wrote the commit. */
    actorId: key("actor_id"),
    note: text("note"),
    changeCount: integer("change_count").notNull(),
  },
  (table) => [
    index("commits_by_time").on(table.at, table.revision),
    index("commits_by_actor")
      .on(table.actorId, table.revision)
      .where(sql`${table.actorId} is not null`),
  ],
);

// The expressions in the indexes that search.ts reads. A query must spell them just as the index does.

export const PROJECT_OR_GLOBAL = sql`coalesce(project_id, '')`;

/** The list that a change took a task out of. */
export const LIST_LEFT = sql`(case when kind = 'TASK' then nullif(before ->> 'listKey', list_key) end)`;

/** The project that a token opens, if it opens only one. Its changes are erased with that project. */
export const SOLE_PROJECT = sql`(case when kind = 'TOKEN' and coalesce(after, before) -> 'projects' -> 1 is null
  then coalesce(after, before) -> 'projects' -> 0 ->> 'id' end)`;

const differs = (field: string): SQL =>
  sql.raw(`before ->> '${field}' is distinct from after ->> '${field}'`);

/** A task was put into a list, taken out of one or moved, which gives it another config. */
export const MOVES_TASK = differs("listKey");

/** A change of what a list gives its tasks' configs. Of a value in pieces, a row shows only that one has changed. */
export const CONFIGURES_LIST = sql`(kind = 'LIST' and (${differs("workingDir")} or ${differs("defaultCommitType")}
  or before_pieces is distinct from after_pieces))`;

/** The columns that each starts with. Then come the kind and the place in the log. Add new ones at the end. */
const SEARCH_INDEXES = {
  kind: [],
  project: [PROJECT_OR_GLOBAL],
  list: [sql`list_key`, PROJECT_OR_GLOBAL],
  list_left: [LIST_LEFT, PROJECT_OR_GLOBAL],
  task: [sql`task_key`, PROJECT_OR_GLOBAL],
  blueprint: [sql`blueprint_key`],
  blueprint_in_project: [sql`blueprint_key`, PROJECT_OR_GLOBAL],
  profile: [sql`profile_key`],
  snippet: [sql`snippet_key`, PROJECT_OR_GLOBAL],
  scopes: [],
  list_config: [],
  list_config_in_project: [PROJECT_OR_GLOBAL],
} satisfies Record<string, SQL[]>;

export type SearchIndex = keyof typeof SEARCH_INDEXES;

/**
 * A revision as one index holds it. Each adds a number of its own, so a query names its index by its spelling.
 * The planner takes every commit for a small one, and left to choose would read all of a large one.
 */
export function indexed(name: SearchIndex, revision: SQL = sql`revision`): SQL {
  return sql`(${revision} + ${sql.raw(String(Object.keys(SEARCH_INDEXES).indexOf(name)))})`;
}

function searchIndex(name: SearchIndex): IndexBuilder {
  const [first = sql`kind`, ...rest] = [...SEARCH_INDEXES[name], sql`kind`];
  const built = index(`changes_by_${name}`).on(first, ...rest, indexed(name), sql`"position"`);
  if (name === "scopes") return built.where(sql`scopes is not null`);
  if (name === "list_config" || name === "list_config_in_project") return built.where(CONFIGURES_LIST);
  return name === "kind" || name === "project" ? built : built.where(sql`${first} is not null`);
}

/** Where one of the records is that a change stands for. */
export type MemberScope = Record<"listKey" | "taskKey" | "blueprintKey", string | null>;

/** All the texts that a change points to. */
export const ALL_PIECES = sql`(before_pieces || after_pieces)`;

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
    snippetKey: key("snippet_key"),
    // A record may be stored in parts, so read it with wholeRecord().
    before: json("before"),
    after: json("after"),
    /** The hashes of the texts that, joined, are the JSON of the record's large fields. */
    beforePieces: text("before_pieces").array(),
    afterPieces: text("after_pieces").array(),
    /** The ids of the secrets that hold what has been masked in the record, oldest first. */
    beforeSealed: text("before_sealed").array(),
    afterSealed: text("after_sealed").array(),
    /** In place of the keys above, for a change that stands for records in different places. */
    scopes: jsonb("scopes").$type<MemberScope[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.revision, table.position] }),
    index("changes_by_record").on(table.recordId, table.kind, table.revision),
    ...(Object.keys(SEARCH_INDEXES) as SearchIndex[]).map(searchIndex),
    index("changes_of_projects")
      .on(table.projectKey, table.revision)
      .where(sql`${table.kind} = 'PROJECT'`),
    index("changes_of_replacements")
      .on(table.revision)
      .where(sql`${table.kind} = 'MODEL_REPLACEMENT'`),
    index("changes_by_sole_project")
      .on(SOLE_PROJECT)
      .where(sql`${table.kind} = 'TOKEN'`),
    // Without fastupdate, no single write has to merge a long list of waiting entries.
    index("changes_by_piece")
      .using("gin", ALL_PIECES)
      .with({ fastupdate: "off" })
      .where(sql`${ALL_PIECES} is not null`),
  ],
);

/** The erasures whose rows are hidden, and not all deleted yet. No column has the name of another table's. */
export const erasing = reins.table(
  "erasing",
  {
    revision: bigint("erased_in", { mode: "number" }).notNull(),
    /** Empty for a subject's runs in all projects. */
    projectId: key("erased_project").notNull(),
    /** Null for the whole project. */
    subject: key("erased_subject"),
  },
  (table) => [primaryKey({ columns: [table.revision, table.projectId] })],
);

/** The pieces of the log's large values, each stored once in a project. No two projects share one. */
export const texts = reins.table(
  "texts",
  {
    /** Empty for what is in no project. */
    projectId: key("project_id").notNull(),
    hash: key("hash").notNull(),
    text: text("text").notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.hash] })],
);

/** The only place that holds a secret, encrypted. Records, the log and run snapshots hold its id. */
export const secrets = reins.table(
  "secrets",
  {
    id: key("id").primaryKey(),
    /** The layer that it was saved in, or the past record that it was taken out of. No other may use it. */
    owner: text("owner").notNull(),
    keyId: text("key_id").notNull(),
    ciphertext: text("ciphertext").notNull(),
  },
  (table) => [index("secrets_by_key").on(table.keyId)],
);

/** Each version of a blueprint, stored once under its hash. The log points to them, so they stay for good. */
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
    fallbackModels: text("fallback_models").array(),
    tools: text("tools").array(),
    disallowedTools: text("disallowed_tools").array().notNull(),
    variables: text("variables").array().notNull(),
    enabledByDefault: boolean("enabled_by_default").notNull(),
    translations: jsonb("translations").$type<Translation[]>().notNull(),
    steps: jsonb("steps").$type<WorkflowStep[]>().notNull(),
    // Not jsonb, which would reorder their keys, and so a form's fields.
    messages: json("messages").$type<Message[]>(),
    parameters: json("parameters").$type<LayerParameters>(),
    outputSchema: json("output_schema").$type<Record<string, unknown>>(),
    frontMatter: json("front_matter").$type<Record<string, unknown>>(),
    settingsSchema: json("settings_schema").$type<SettingsSchema>(),
    startEvents: json("start_events").$type<EventSpec[]>().notNull(),
    stopEvents: json("stop_events").$type<EventSpec[]>().notNull(),
  },
  (table) => [index("definitions_by_key").on(table.key, table.revision)],
);
