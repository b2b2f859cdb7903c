import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  primaryKey,
  text,
  timestamp,
} from "drizzle-orm/pg-core";
import type { RecordKind } from "../../core/records.ts";
import { key, reins } from "./columns.ts";

/** One row, holding the newest revision. A write locks it before it reads anything. */
export const counter = reins.table(
  "counter",
  {
    single: boolean("single").primaryKey().default(true),
    revision: bigint("revision", { mode: "number" }).notNull(),
  },
  (table) => [check("counter_has_one_row", sql`${table.single}`)],
);

export const commits = reins.table("commits", {
  revision: bigint("revision", { mode: "number" }).primaryKey(),
  at: timestamp("at", { withTimezone: true, precision: 3 }).notNull(),
  actor: text("actor").notNull(),
  note: text("note"),
  changeCount: integer("change_count").notNull(),
});

export const changes = reins.table(
  "changes",
  {
    revision: bigint("revision", { mode: "number" }).notNull(),
    position: integer("position").notNull(),
    kind: text("kind").$type<RecordKind>().notNull(),
    recordId: key("record_id").notNull(),
    // Where the record was at the time, so that the log reads the same once its project or task is gone.
    projectId: key("project_id"),
    projectKey: key("project_key"),
    listKey: key("list_key"),
    taskKey: key("task_key"),
    blueprintKey: key("blueprint_key"),
    profileKey: key("profile_key"),
    before: jsonb("before"),
    after: jsonb("after"),
  },
  (table) => [
    primaryKey({ columns: [table.revision, table.position] }),
    index("changes_by_record").on(table.recordId, table.kind, table.revision),
  ],
);
