import { Command, Option } from "@commander-js/extra-typings";
import type { RunStatus, TrialArm } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseLimit, parseProposal } from "../../options/parsers.ts";
import { runFilterOptions } from "../../options/run-filters.ts";
import { withOptions } from "../../options/with-options.ts";

const STATUSES = choicesOf<RunStatus>(["RUNNING", "SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED"]);
const ARMS = choicesOf<TrialArm>(["CONTROL", "TRIAL"]);

const command = new Command("runs")
  .description("list runs, newest first, or show one")
  .argument("[id]", "show this one run in full");

export const runs = withOptions(
  withOptions(command, runFilterOptions)
    .option("--task <key>", "only those of a task of that project")
    .option("--subject <id>", "only those for this person or conversation")
    .option("--proposal <number>", "only those that fell under a trial of this proposal", parseProposal)
    .option("--arm <arm>", `only those in this arm of a trial: ${ARMS.listed}`, ARMS.parse)
    .option("--status <status>", `only those that are ${STATUSES.listed}`, STATUSES.parse)
    .option("--failed", "only those that failed or expired")
    .option("--hash <hash>", "only those whose configuration has this hash")
    .option("--idempotency-key <key>", "only the one that was made with this key")
    .option("-n, --limit <count>", "how many runs", parseLimit, 20)
    .addOption(new Option("--all", "every run that matches").conflicts("limit"))
    .option("--after <cursor>", "go on where an earlier list ended"),
  connectionOptions,
);
