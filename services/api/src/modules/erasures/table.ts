import { bigint, index, integer, primaryKey, text } from "drizzle-orm/pg-core";
import type { RecordKind, Stored } from "../../core/records.ts";
import { key, reins, stored } from "../../database/columns.ts";

/** Kept for good, to leave out runs that are recorded late, and to be carried out again after a restore. */
export interface ErasureRecord extends Stored {
  /** Null for a subject's runs in all projects. */
  projectKey: string | null;
  /** Of all the projects that had the key. */
  projectIds: string[];
  /** Null for a whole project. */
  subjectHash: string | null;
  runs: number;
  changes: number;
  erasedBy: string;
  /** In milliseconds since 1970. */
  erasedAt: number;
}

export const erasures = reins.table(
  "erasures",
  {
    ...stored,
    projectKey: key("project_key"),
    projectIds: text("project_ids").array().notNull(),
    subjectHash: key("subject_hash"),
    runs: integer("runs").notNull(),
    changes: integer("changes").notNull(),
    erasedBy: text("erased_by").notNull(),
    erasedAt: bigint("erased_at", { mode: "number" }).notNull(),
  },
  (table) => [
    index("erasures_by_subject").on(table.subjectHash, table.projectKey),
    index("erasures_by_revision").on(table.revision),
  ],
);

/** What an erasure keeps of a project's records, for the copies that still have them. */
export const tombstones = reins.table(
  "tombstones",
  {
    erasureId: key("erasure_id").notNull(),
    /** The record's `Change.key`. */
    key: key("key").notNull(),
    kind: text("kind").$type<RecordKind>().notNull(),
    projectId: key("project_id"),
  },
  (table) => [primaryKey({ columns: [table.erasureId, table.key] })],
);

/** What subjects are hashed with. There is one, until a restore brings another site's. */
export const erasureSalts = reins.table("erasure_salts", { salt: key("salt").primaryKey() });

declare module "../../core/records.ts" {
  interface Records {
    ERASURE: ErasureRecord;
  }
}
