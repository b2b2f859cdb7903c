import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, json, primaryKey, text } from "drizzle-orm/pg-core";
import type { Definition } from "../../core/definition.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import { key, reins } from "../../database/columns.ts";
import type { Exception } from "../../log/exceptions.ts";

/** What proposals do to records. An edit adds a row and ends the one before, so a past trial can be served again. */
export const proposedChanges = reins.table(
  "proposed_changes",
  {
    proposal: integer("proposal").notNull(),
    kind: text("kind").$type<RecordKind>().notNull(),
    recordId: key("record_id").notNull(),
    /** The commits that wrote the row, and that replaced it or took it out. */
    since: bigint("since", { mode: "number" }).notNull(),
    until: bigint("until", { mode: "number" }),
    /** False once it is replaced, or its proposal has ended. */
    isPending: boolean("is_pending").notNull(),
    /** Both are empty for a global record. */
    projectId: key("project_id").notNull(),
    projectKey: key("project_key").notNull(),
    // Read through their kind's `upgrade`, as the log's records are.
    before: json("before").$type<AnyRecord>(),
    after: json("after").$type<AnyRecord>(),
    /** A blueprint's proposed version, which joins the definitions only at the release. */
    definition: json("definition").$type<Definition>(),
    isDerived: boolean("is_derived").notNull(),
    exceptions: text("exceptions").array().$type<Exception[]>().notNull(),
    // These follow from the columns above, and save a write from reading them.
    paths: text("paths").array().notNull(),
    /** What the proposed record refers to, each by its `linkName`. */
    links: text("links").array().notNull(),
    /** The blueprints that either side holds settings for. */
    settingsFor: text("settings_for").array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.proposal, table.projectKey, table.kind, table.recordId, table.since] }),
    index("proposed_changes_by_record")
      .on(table.recordId)
      .where(sql`${table.isPending}`),
    index("proposed_changes_by_project").on(table.projectId),
  ],
);
