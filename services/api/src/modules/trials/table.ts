import { bigint, boolean, doublePrecision, index, integer, json, text } from "drizzle-orm/pg-core";
import { key, reins, stored } from "../../database/columns.ts";
import type { Figures } from "./figures.ts";

export const trials = reins.table(
  "trials",
  {
    ...stored,
    projectId: key("project_id"),
    proposal: integer("proposal").notNull(),
    percent: doublePrecision("percent").notNull(),
    startedIn: bigint("started_in", { mode: "number" }).notNull(),
    edition: text("edition").notNull(),
    isExcluded: boolean("is_excluded").notNull(),
  },
  (table) => [index("trials_by_project").on(table.projectId), index("trials_by_proposal").on(table.proposal)],
);

/** The results of ended trials, kept once the retention of runs reaches theirs. */
export const trialResults = reins.table("trial_results", {
  proposal: integer("proposal").primaryKey(),
  /** Tells the trial from the proposal's earlier and later ones. */
  sinceRevision: bigint("since_revision", { mode: "number" }).notNull(),
  /** The proposal's. */
  projectId: key("project_id"),
  /** The projects that alone gave some score its name, which erasing them takes out. */
  namingProjectIds: text("naming_project_ids").array().notNull(),
  figures: json("figures").$type<Figures>().notNull(),
});
