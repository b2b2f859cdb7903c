import { Command } from "@commander-js/extra-typings";
import { noteOption } from "../../options/common.ts";
import { proposalArgument, proposalOptions, seenRevisionOption } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const withdraw = withOptions(
  new Command("withdraw")
    .description("take one change out of a proposal")
    .addArgument(proposalArgument)
    .argument("<change...>", "as status names it: snippet tone")
    .addOption(seenRevisionOption)
    .addOption(noteOption),
  proposalOptions,
);
