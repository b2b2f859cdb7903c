import { boolean, index, text } from "drizzle-orm/pg-core";
import { key, mayInclude, reins, stored } from "../../database/columns.ts";

export const snippets = reins.table(
  "snippets",
  {
    ...stored,
    projectId: key("project_id"),
    key: key("key").notNull(),
    text: text("text").notNull(),
    overridable: boolean("overridable").notNull(),
  },
  (table) => [
    index("snippets_by_project").on(table.projectId, table.key),
    index("snippets_by_key").on(table.key),
    index("snippets_with_includes").on(table.projectId).where(mayInclude(table.text)),
  ],
);
