import { Command } from "@commander-js/extra-typings";
import type { RunGrouping, RunStatsOrder } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseLimit } from "../../options/parsers.ts";
import { runFilterOptions } from "../../options/run-filters.ts";
import { withOptions } from "../../options/with-options.ts";
import { ALL_GROUPINGS, GROUPINGS } from "./groupings.ts";

const GROUPS = choicesOf(ALL_GROUPINGS, (grouping) => GROUPINGS[grouping].name);
const ORDERS = choicesOf<RunStatsOrder>(["RUNS", "FAILED", "COST"]);

const command = new Command("stats")
  .description("count the runs that have ended, with their failures, time, cost and scores")
  .option("--by <groups>", `a row for each ${GROUPS.listed}; several with commas`, collectGroupings)
  .option("--sort <column>", "highest first by runs (the default), failed or cost", ORDERS.parse)
  .option("-n, --limit <count>", "only the first rows", parseLimit);

export const stats = withOptions(withOptions(command, runFilterOptions), connectionOptions);

function collectGroupings(text: string, earlier: RunGrouping[] = []): RunGrouping[] {
  return [...earlier, ...text.split(",").map((word) => GROUPS.parse(word.trim()))];
}
