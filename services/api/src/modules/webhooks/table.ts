import { sql } from "drizzle-orm";
import { bigint, boolean, check, integer, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import type { RecordKind, Stored } from "../../core/records.ts";
import { key, reins, stored } from "../../database/columns.ts";

export type WebhookFormat = "STANDARD" | "SLACK";

/** Its id is its key. The URL and the signing secrets are rows of `secrets`, and these are their ids. */
export interface WebhookRecord extends Stored {
  origin: string;
  urlId: string;
  format: WebhookFormat;
  projectId: string | null;
  projectKey: string | null;
  /** Null for the usual ones. */
  kinds: RecordKind[] | null;
  enabled: boolean;
  /** Set where Reins switched it off itself. */
  offReason: string | null;
  /** The revision that it was last told to go on from. */
  after: number;
  secretId: string | null;
  /** The secret before a rotation, which signs too until the time, in milliseconds since 1970. */
  formerSecretId: string | null;
  formerSecretUntil: number | null;
}

declare module "../../core/records.ts" {
  interface Records {
    WEBHOOK: WebhookRecord;
  }
}

const TIME = { withTimezone: true, precision: 3 } as const;

export const webhooks = reins.table("webhooks", {
  ...stored,
  origin: text("origin").notNull(),
  urlId: key("url_id").notNull(),
  format: text("format").$type<WebhookFormat>().notNull(),
  projectId: key("project_id"),
  projectKey: key("project_key"),
  kinds: text("kinds").array().$type<RecordKind[]>(),
  enabled: boolean("enabled").notNull(),
  offReason: text("off_reason"),
  after: bigint("after", { mode: "number" }).notNull(),
  secretId: key("secret_id"),
  formerSecretId: key("former_secret_id"),
  formerSecretUntil: bigint("former_secret_until", { mode: "number" }),
});

/** One row, which names the server that sends for all webhooks. */
export const senderLease = reins.table(
  "webhook_lease",
  {
    single: boolean("single").primaryKey().default(true),
    server: text("server").notNull(),
    until: timestamp("until", TIME).notNull(),
  },
  (table) => [check("webhook_lease_has_one_row", sql`${table.single}`)],
);

/** How far each webhook has got. It changes without a commit. */
export const deliveries = reins.table("webhook_deliveries", {
  webhookKey: key("webhook_key").primaryKey(),
  sentUpTo: bigint("sent_up_to", { mode: "number" }).notNull(),
  /** New with each save, restore and change of server, so that a sender which began earlier can store nothing. */
  version: text("version").notNull(),
  /** In a row. */
  failures: integer("failures").notNull().default(0),
  failingSince: timestamp("failing_since", TIME),
  nextAttemptAt: timestamp("next_attempt_at", TIME),
  attemptCount: bigint("attempt_count", { mode: "number" }).notNull().default(0),
});

export const attempts = reins.table(
  "webhook_attempts",
  {
    webhookKey: key("webhook_key").notNull(),
    number: bigint("number", { mode: "number" }).notNull(),
    revision: bigint("revision", { mode: "number" }).notNull(),
    at: timestamp("at", TIME).notNull(),
    durationMs: integer("duration_ms").notNull(),
    status: integer("status"),
    error: text("error"),
    isTest: boolean("is_test").notNull(),
  },
  (table) => [primaryKey({ columns: [table.webhookKey, table.number] })],
);

export type Delivery = typeof deliveries.$inferSelect;

export type Attempt = Omit<typeof attempts.$inferSelect, "webhookKey" | "number">;
