import type { Category, Problem } from "@reins/agent-defs";
import type { SettingsSchema } from "@reins/settings";
import { bigint, boolean, index, integer, json, jsonb, text, timestamp } from "drizzle-orm/pg-core";
import type { EventSpec, FileClaim, WorkflowStep } from "../../core/definition.ts";
import type { BlueprintRecord, Translation } from "../../core/records.ts";
import { key, reins, stored } from "./columns.ts";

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
