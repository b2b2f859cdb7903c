import { text } from "drizzle-orm/pg-core";
import { reins, stored } from "../../database/columns.ts";

export const modelReplacements = reins.table("model_replacements", {
  ...stored,
  to: text("to").notNull(),
});
