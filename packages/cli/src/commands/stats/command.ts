import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { RunGrouping, RunStatsOrder } from "../../generated/operations.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseLimit } from "../../options/parsers.ts";
import { runFilterOptions } from "../../options/run-filters.ts";
import { withOptions } from "../../options/with-options.ts";
import { ALL_GROUPINGS, GROUPINGS } from "./groupings.ts";

const GROUPING_CHOICES = ALL_GROUPINGS.map((it) => GROUPINGS[it].name).join(", ");
const ORDERS: RunStatsOrder[] = ["RUNS", "FAILED", "COST"];

const command = new Command("stats")
  .description("count the runs that have ended, with their failures, time, cost and scores")
  .option("--by <groups>", `a row for each ${GROUPING_CHOICES}; several with commas`, collectGroupings)
  .option("--sort <column>", "highest first by runs (the default), failed or cost", parseOrder)
  .option("-n, --limit <count>", "only the first rows", parseLimit);

export const stats = withOptions(withOptions(command, runFilterOptions), connectionOptions);

/** Takes the command's words for groupings, or the API's, in any case. */
function collectGroupings(text: string, earlier: RunGrouping[] = []): RunGrouping[] {
  const named = text.split(",").map((typed) => {
    const word = typed.trim().toLowerCase();
    const grouping = ALL_GROUPINGS.find((it) => [GROUPINGS[it].name, it.toLowerCase()].includes(word));
    if (grouping) return grouping;
    throw new InvalidArgumentError(`Give one or more of ${GROUPING_CHOICES}.`);
  });
  return [...earlier, ...named];
}

function parseOrder(text: string): RunStatsOrder {
  const order = ORDERS.find((it) => it === text.toUpperCase());
  if (order) return order;
  throw new InvalidArgumentError("Give runs, failed or cost.");
}
