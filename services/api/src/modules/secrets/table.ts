import { sql } from "drizzle-orm";
import { bigint, boolean, check, integer, text } from "drizzle-orm/pg-core";
import { reins } from "../../database/columns.ts";

// The log's readers join it, so it is declared with the log.
export { secrets } from "../../log/table.ts";

/** One row, once there is a blueprint: how far the log has been searched for settings that have become secret. */
export const sealingProgress = reins.table(
  "sealing_progress",
  {
    single: boolean("single").primaryKey().default(true),
    /** Changes to blueprints up to this revision have been looked at. */
    noticed: bigint("noticed", { mode: "number" }).notNull(),
    /** The blueprints whose settings are being searched for. Empty when there is nothing to do. */
    blueprintKeys: text("blueprint_keys").array().notNull(),
    /** The last change that has been searched. The search ends with the revision `noticed`. */
    revision: bigint("revision", { mode: "number" }).notNull(),
    position: integer("position").notNull(),
  },
  (table) => [check("sealing_progress_has_one_row", sql`${table.single}`)],
);
