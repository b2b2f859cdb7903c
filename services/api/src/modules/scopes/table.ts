import { foreignKey, index, integer, text, unique } from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";

export const projects = reins.table("projects", {
  ...stored,
  key: key("key").notNull().unique(),
  name: text("name").notNull(),
  quotaMb: integer("quota_mb"),
  provisionerId: text("provisioner_id"),
});

export const lists = reins.table(
  "lists",
  {
    ...stored,
    projectId: key("project_id").notNull(),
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
    projectId: key("project_id").notNull(),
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
