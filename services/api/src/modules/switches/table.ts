import { boolean, unique } from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";
import { blueprints } from "../blueprints/table.ts";

export const agentSwitches = reins.table(
  "agent_toggles",
  {
    ...stored,
    projectId: key("project_id").notNull(),
    blueprintKey: key("blueprint_key")
      .notNull()
      .references(() => blueprints.id),
    enabled: boolean("enabled").notNull(),
  },
  (table) => [unique("agent_toggles_by_blueprint").on(table.projectId, table.blueprintKey)],
);
