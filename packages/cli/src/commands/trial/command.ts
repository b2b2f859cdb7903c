import { Command, Option } from "@commander-js/extra-typings";
import { dryRunOption, noteOption } from "../../options/common.ts";
import { collect } from "../../options/parsers.ts";
import { chosenProposalArgument, proposalChoiceOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";
import { collectGuard, parsePercent } from "./guards.ts";

export const tryProposal = withOptions(
  new Command("try")
    .description("serve a proposal to some of the traffic, or change its trial")
    .addArgument(chosenProposalArgument)
    .requiredOption("--percent <percent>", "of the subjects and tasks, from 0.01 to 100", parsePercent)
    .option("--project <key>", "only in this project; repeat for several", collect)
    .addOption(new Option("--all-projects", "widen a trial that is in some projects").conflicts("project"))
    .option(
      "--guard <metric[:tolerance]>",
      "stop once failureRate, durationMs, cost, tokens or score:<name> is worse; cost:0.2 allows a fifth; repeat for several",
      collectGuard,
    )
    .option("--no-failure-guard", "leave out the guard on failureRate")
    .option("--again", "start it again though a guard stopped it, and it hasn't been edited")
    .addOption(noteOption)
    .addOption(dryRunOption),
  proposalChoiceOptions,
);

export const stop = withOptions(
  new Command("stop")
    .description("end a proposal's trial, and put everyone back")
    .addArgument(chosenProposalArgument)
    .addOption(noteOption),
  proposalChoiceOptions,
);
