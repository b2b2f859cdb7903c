import { bigint, boolean, index, jsonb, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { Role } from "../../core/access.ts";
import { reins, stored } from "../../database/columns.ts";
import type { TokenRecord } from "./record.ts";

export const tokens = reins.table(
  "tokens",
  {
    ...stored,
    lineageId: text("lineage_id").notNull(),
    makerId: text("maker_id"),
    provisionerId: text("provisioner_id"),
    actorId: text("actor_id").notNull(),
    name: text("name").notNull(),
    person: text("person"),
    role: text("role").$type<Role>().notNull(),
    projects: jsonb("projects").$type<TokenRecord["projects"]>(),
    managedProjects: jsonb("managed_projects").$type<TokenRecord["managedProjects"]>(),
    hidePrompts: boolean("hide_prompts").notNull(),
    expiresAt: bigint("expires_at", { mode: "number" }),
    createRevision: bigint("create_revision", { mode: "number" }).notNull(),
    revokeRevision: bigint("revoke_revision", { mode: "number" }),
  },
  (table) => [
    uniqueIndex("tokens_by_creation").on(table.createRevision),
    index("tokens_by_expiry").on(table.expiresAt),
    index("tokens_by_provisioner").on(table.provisionerId, table.revokeRevision),
  ],
);
