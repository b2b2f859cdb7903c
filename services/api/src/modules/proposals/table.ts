import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, json, text, uniqueIndex } from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";
import type { ProposalRecord } from "./record.ts";

export const proposals = reins.table(
  "proposals",
  {
    ...stored,
    number: integer("number").notNull(),
    key: key("key"),
    projectId: key("project_id"),
    projectKey: key("project_key"),
    title: text("title").notNull(),
    description: text("description"),
    status: text("status").$type<ProposalRecord["status"]>().notNull(),
    authors: json("authors").$type<ProposalRecord["authors"]>().notNull(),
    reviews: json("reviews").$type<ProposalRecord["reviews"]>().notNull(),
    trial: json("trial").$type<ProposalRecord["trial"]>(),
    createdIn: bigint("created_in", { mode: "number" }).notNull(),
    editedIn: bigint("edited_in", { mode: "number" }).notNull(),
    changeCount: integer("change_count").notNull(),
    releasedIn: bigint("released_in", { mode: "number" }),
    forced: boolean("forced").notNull(),
  },
  (table) => [
    uniqueIndex("proposals_by_number").on(table.number),
    index("proposals_by_project").on(table.projectId, table.number),
    index("proposals_by_status").on(table.status, table.number),
    index("proposals_by_release").on(table.releasedIn),
  ],
);

/** One row, once there has been a proposal. An erased proposal's number is never given out again. */
export const proposalCounter = reins.table(
  "proposal_counter",
  {
    single: boolean("single").primaryKey().default(true),
    number: integer("number").notNull(),
  },
  (table) => [check("proposal_counter_has_one_row", sql`${table.single}`)],
);
