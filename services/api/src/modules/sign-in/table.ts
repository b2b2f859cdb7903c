import { text, timestamp } from "drizzle-orm/pg-core";
import { key, reins } from "../../database/columns.ts";
import type { SignInRole } from "./options.ts";

/** A row for each person whom the provider has just vouched for. Not logged: the token that follows from it is. */
export const signIns = reins.table("sign_ins", {
  /** The row outlasts its code, so that the provider's answer to one attempt can't be used twice. */
  nonce: key("nonce").primaryKey(),
  /** Null once the code has been tried. */
  codeHash: key("code_hash").unique(),
  challenge: text("challenge").notNull(),
  actorId: text("actor_id").notNull(),
  name: text("name").notNull(),
  person: text("person").notNull(),
  role: text("role").$type<SignInRole>().notNull(),
  createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
});
