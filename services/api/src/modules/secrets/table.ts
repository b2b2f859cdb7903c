import { index, text } from "drizzle-orm/pg-core";
import { key, reins } from "../../database/columns.ts";

/** The only place that holds a secret, encrypted. Records, the log and run snapshots hold its id. */
export const secrets = reins.table(
  "secrets",
  {
    id: key("id").primaryKey(),
    /** The layer that it was saved in. No other may use it. */
    owner: text("owner").notNull(),
    keyId: text("key_id").notNull(),
    ciphertext: text("ciphertext").notNull(),
  },
  (table) => [index("secrets_by_key").on(table.keyId)],
);
