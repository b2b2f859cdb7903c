import { bigint } from "drizzle-orm/pg-core";
import { key, reins } from "../../database/columns.ts";

/** What tokens that are limited to projects have stored in each. A row outlives its project, as the log does. */
export const projectUsage = reins.table("project_usage", {
  projectId: key("project_id").primaryKey(),
  usedBytes: bigint("used_bytes", { mode: "number" }).notNull(),
});
