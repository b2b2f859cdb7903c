import type { Problem } from "@reins/agent-defs/internal";
import { index, integer, json, jsonb, text, timestamp } from "drizzle-orm/pg-core";
import type { FileClaim } from "../../core/definition.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { key, reins, stored } from "../../database/columns.ts";
import { definitions } from "../../log/table.ts";

/** A row for each version that a worker has registered. Not logged: what follows from it is. */
export const heartbeats = reins.table(
  "heartbeats",
  {
    version: key("version")
      .primaryKey()
      .references(() => definitions.version),
    blueprintKey: key("blueprint_key").notNull(),
    /** Of the versions that are alive, the highest is current. */
    precedence: integer("precedence").notNull(),
    ttlSeconds: integer("ttl_seconds").notNull(),
    lastSeenAt: timestamp("last_seen_at", { withTimezone: true }).notNull(),
    aliveUntil: timestamp("alive_until", { withTimezone: true }).notNull(),
  },
  (table) => [index("heartbeats_by_blueprint").on(table.blueprintKey)],
);

/** The agent files that each running server has. Not logged: what follows from it is. */
export const replicas = reins.table("replicas", {
  id: key("id").primaryKey(),
  aliveUntil: timestamp("alive_until", { withTimezone: true }).notNull(),
  files: json("files").$type<FileClaim[]>().notNull(),
});

export const blueprints = reins.table("blueprints", {
  ...stored,
  version: key("version")
    .notNull()
    .references(() => definitions.version),
  origin: text("origin").$type<BlueprintRecord["origin"]>().notNull(),
  folder: text("folder"),
  path: text("path"),
  status: text("status").$type<BlueprintRecord["status"]>().notNull(),
  problems: jsonb("problems").$type<Problem[]>().notNull(),
});
