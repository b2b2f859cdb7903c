import type { Values } from "@reins/settings";
import { foreignKey, index, json, text } from "drizzle-orm/pg-core";
import type { OverrideScope } from "../../core/records.ts";
import { key, layerFields, mayInclude, reins, stored } from "../../database/columns.ts";
import { blueprints } from "../blueprints/table.ts";
import { lists, tasks } from "../scopes/table.ts";

export const overrides = reins.table(
  "overrides",
  {
    ...stored,
    scope: text("scope").$type<OverrideScope>().notNull(),
    projectId: key("project_id"),
    listKey: key("list_key"),
    taskKey: key("task_key"),
    agentBlueprint: key("agent_blueprint").references(() => blueprints.id),
    agentProfile: key("agent_profile"),
    // Not jsonb, which would reorder the keys inside a setting.
    values: json("values").$type<Record<string, Values>>().notNull(),
    allowedModels: text("allowed_models").array(),
    ...layerFields,
  },
  (table) => [
    index("overrides_with_includes").on(table.projectId).where(mayInclude(table.instructions)),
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
