import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { RunStatus } from "../../generated/operations.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseLimit } from "../../options/parsers.ts";
import { runFilterOptions } from "../../options/run-filters.ts";
import { withOptions } from "../../options/with-options.ts";

const STATUSES: RunStatus[] = ["RUNNING", "SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED"];
const STATUS_CHOICES = STATUSES.join(", ").toLowerCase();

const command = new Command("runs")
  .description("list runs, newest first, or show one")
  .argument("[id]", "show this one run in full");

export const runs = withOptions(
  withOptions(command, runFilterOptions)
    .option("--task <key>", "only those of a task of that project")
    .option("--subject <id>", "only those for this person or conversation")
    .option("--status <status>", `only one of ${STATUS_CHOICES}`, parseStatus)
    .option("--failed", "only those that failed or expired")
    .option("--hash <hash>", "only those whose configuration has this hash")
    .option("--idempotency-key <key>", "only the one that was made with this key")
    .option("-n, --limit <count>", "how many runs", parseLimit, 20)
    .addOption(new Option("--all", "every run that matches").conflicts("limit"))
    .option("--after <cursor>", "go on where an earlier list ended"),
  connectionOptions,
);

function parseStatus(text: string): RunStatus {
  const status = STATUSES.find((it) => it === text.toUpperCase());
  if (status) return status;
  throw new InvalidArgumentError(`Give one of ${STATUS_CHOICES}.`);
}
