import { bigint, index, integer, numeric, primaryKey, smallint, uuid } from "drizzle-orm/pg-core";
import { key, reins } from "../../database/columns.ts";

/** Sums over the ended runs of one hour or one day that are alike in all that statistics can group by. */
export const runTotals = reins.table(
  "run_totals",
  {
    /** A hash of the columns down to `model`, which together can be too long for an index. */
    cell: uuid("cell").primaryKey(),
    /** The length of the period in milliseconds. */
    span: integer("span").notNull(),
    /** Its start, in milliseconds since 1970. */
    period: bigint("period", { mode: "number" }).notNull(),
    projectId: key("project_id"),
    projectKey: key("project_key"),
    listKey: key("list_key"),
    blueprintKey: key("blueprint_key"),
    blueprintVersion: key("blueprint_version"),
    profileKey: key("profile_key"),
    model: key("model"),
    runs: integer("runs").notNull(),
    failed: integer("failed").notNull(),
    cancelled: integer("cancelled").notNull(),
    runsWithoutCost: integer("runs_without_cost").notNull(),
    inputTokens: bigint("input_tokens", { mode: "number" }).notNull(),
    outputTokens: bigint("output_tokens", { mode: "number" }).notNull(),
    /** Decimal, so that taking a run away leaves exactly what was there without it. */
    cost: numeric("cost").notNull(),
    /** How many runs have a duration in each bin. */
    bins: smallint("bins").array().notNull(),
    counts: integer("counts").array().notNull(),
  },
  (table) => [
    index("run_totals_by_period").on(table.span, table.period),
    index("run_totals_by_project").on(table.projectId, table.span, table.period),
  ],
);

/** The scores of a cell's runs. A row for each name, as nothing bounds how many names there are. */
export const scoreTotals = reins.table(
  "score_totals",
  {
    cell: uuid("cell").notNull(),
    name: key("name").notNull(),
    count: integer("count").notNull(),
    sum: numeric("sum").notNull(),
  },
  (table) => [primaryKey({ columns: [table.cell, table.name] })],
);
