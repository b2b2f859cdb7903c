import { Command } from "@commander-js/extra-typings";
import { dryRunOption, noteOption } from "../../options/common.ts";
import { chosenProposalArgument, proposalChoiceOptions, seenRevisionOption } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const release = withOptions(
  new Command("release")
    .description("make a proposal's changes for everyone, in one commit")
    .addArgument(chosenProposalArgument)
    .option("--force", "without its approvals; takes an ADMIN and --note, and shows in the history")
    .option("--despite-guard", "though a guard stopped its trial, and it hasn't been edited")
    .addOption(seenRevisionOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  proposalChoiceOptions,
);
