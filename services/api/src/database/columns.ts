import type { LayerParameters } from "@reins/prompt/parameters";
import { sql, type SQL } from "drizzle-orm";
import { bigint, boolean, customType, json, type AnyPgColumn, pgSchema, text } from "drizzle-orm/pg-core";

// Every foreign key is deferred to the end of the transaction, which commit() relies on. drizzle-kit can't
// write that, so add DEFERRABLE INITIALLY DEFERRED to each new one in its migration.
// None points to a project, as an erased one goes at once, and what was in it later.

/** A schema of its own, so that Reins can live in the host's database. */
export const reins = pgSchema("reins");

/** Compared by code point, so that pages come in one order whatever the database's locale. */
export const key = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const stored = {
  id: key("id").primaryKey(),
  revision: bigint("revision", { mode: "number" }).notNull(),
};

export const layerFields = {
  model: text("model"),
  fallbackModels: text("fallback_models").array(),
  parameters: json("parameters").$type<LayerParameters>().notNull().default({}),
  instructions: text("instructions"),
  keepInherited: boolean("keep_inherited").notNull(),
  locks: text("locks").array().notNull(),
};

/** Holds for every text that includes a snippet, and for few others. Partial indexes and their queries share it. */
export function mayInclude(column: AnyPgColumn): SQL {
  return sql`${column} like '%{{%>%'`;
}
