import { Command, Option } from "@commander-js/extra-typings";
import { chosenProposalArgument, proposalChoiceOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const status = withOptions(
  new Command("status")
    .description("show a proposal's changes, reviews and trial, and what blocks it")
    .addArgument(chosenProposalArgument)
    .addOption(new Option("--markdown", "print a comment for a pull request").conflicts("json")),
  proposalChoiceOptions,
);
