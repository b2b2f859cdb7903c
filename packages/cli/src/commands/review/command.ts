import { Command } from "@commander-js/extra-typings";
import { proposalArgument, proposalOptions, seenRevisionOption } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const approve = withOptions(
  new Command("approve")
    .description("show a proposal, and approve it as shown")
    .addArgument(proposalArgument)
    .option("--comment <text>", "what you have to say")
    .addOption(seenRevisionOption)
    .option("-y, --yes", "don't ask first at a terminal"),
  proposalOptions,
);

export const requestChanges = withOptions(
  new Command("request-changes")
    .description("block a proposal until it is edited, or you approve it")
    .addArgument(proposalArgument)
    .argument("<comment>", "what should change")
    .addOption(seenRevisionOption),
  proposalOptions,
);

export const comment = withOptions(
  new Command("comment")
    .description("comment on a proposal")
    .addArgument(proposalArgument)
    .argument("<comment>", "what you have to say"),
  proposalOptions,
);
