import type { Values } from "@reins/settings";
import { sql } from "drizzle-orm";
import { boolean, foreignKey, index, jsonb, text, unique, uniqueIndex } from "drizzle-orm/pg-core";
import type { OverrideScope, Translation } from "../../core/records.ts";
import { blueprints, definitions } from "./blueprints.ts";
import { key, layerFields, reins, stored } from "./columns.ts";
import { lists, projects, tasks } from "./scopes.ts";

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
    blueprintVersion: key("blueprint_version").references(() => definitions.version),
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

export const modelReplacements = reins.table("model_replacements", {
  ...stored,
  to: text("to").notNull(),
});
