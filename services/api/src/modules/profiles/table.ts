import type { Values } from "@reins/settings";
import { sql } from "drizzle-orm";
import { boolean, index, json, jsonb, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { Translation } from "../../core/records.ts";
import { key, layerFields, mayInclude, reins, stored } from "../../database/columns.ts";
import { definitions } from "../../log/table.ts";
import { blueprints } from "../blueprints/table.ts";

export const profiles = reins.table(
  "profiles",
  {
    ...stored,
    projectId: key("project_id"),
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
    // Not jsonb, which would reorder the keys inside a setting.
    values: json("values").$type<Values>().notNull(),
    ...layerFields,
  },
  (table) => [
    index("profiles_with_includes").on(table.projectId).where(mayInclude(table.instructions)),
    index("profiles_by_project").on(table.projectId),
    index("profiles_by_blueprint").on(table.blueprintKey, table.projectId),
    uniqueIndex("profiles_one_default")
      .on(table.blueprintKey, sql`coalesce(${table.projectId}, '')`)
      .where(sql`${table.isDefault}`),
  ],
);
