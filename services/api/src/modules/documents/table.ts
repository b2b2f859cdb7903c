import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, primaryKey, text } from "drizzle-orm/pg-core";
import type { RecordKind } from "../../core/records.ts";
import { key, reins } from "../../database/columns.ts";
import type { Digest } from "./three-way.ts";

/** What a document last said of each record. It holds hashes, so nothing here can be a secret or a large text. */
export const lastApplied = reins.table(
  "last_applied",
  {
    /** Empty for a global record. The rows outlive their project, so that its deletion holds. */
    projectId: key("project_id").notNull(),
    /** A customer's own documents are kept apart, so that the host's treat them as someone else's edits. */
    byLimitedToken: boolean("by_limited_token").notNull(),
    kind: text("kind").$type<RecordKind>().notNull(),
    recordId: key("record_id").notNull(),
    digest: jsonb("digest").$type<Digest>().notNull(),
    /** 0 for what is live. What a document said into a proposal counts from its release on. */
    proposal: integer("proposal").notNull().default(0),
  },
  (table) => [
    primaryKey({
      name: "last_applied_pkey",
      columns: [table.projectId, table.byLimitedToken, table.kind, table.recordId, table.proposal],
    }),
    index("last_applied_by_proposal")
      .on(table.proposal)
      .where(sql`${table.proposal} <> 0`),
  ],
);
