import { boolean, integer } from "drizzle-orm/pg-core";
import { idInProject } from "../../core/ids.ts";
import { key, reins, stored } from "../../database/columns.ts";

export const reviewRules = reins.table("review_rules", {
  ...stored,
  /** Null for the global rule. */
  projectId: key("project_id"),
  approvals: integer("approvals").notNull(),
  includeProjects: boolean("include_projects").notNull(),
});

export type ReviewRuleRecord = typeof reviewRules.$inferSelect;

export function ruleId(projectId: string | null): string {
  return idInProject("REVIEW_RULE", projectId ?? "");
}

declare module "../../core/records.ts" {
  interface Records {
    REVIEW_RULE: ReviewRuleRecord;
  }
}
