import { Command } from "@commander-js/extra-typings";
import { noteOption } from "../../options/common.ts";
import { chosenProposalArgument, proposalChoiceOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const close = withOptions(
  new Command("close")
    .description("give a proposal up, and end its trial")
    .addArgument(chosenProposalArgument)
    .addOption(noteOption),
  proposalChoiceOptions,
);
