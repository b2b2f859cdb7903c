import { Command } from "@commander-js/extra-typings";
import type { ConflictSide } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { noteOption } from "../../options/common.ts";
import { proposalArgument, proposalOptions, seenRevisionOption } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

const SIDES = choicesOf<ConflictSide>(["PROPOSED", "LIVE"]);

export const settle = withOptions(
  new Command("settle")
    .description("settle a proposal's conflicts with what has changed since")
    .addArgument(proposalArgument)
    .argument("[change...]", "only those of this change, as status names it: snippet tone")
    .requiredOption("--keep <side>", `which value: ${SIDES.listed}`, SIDES.parse)
    .option("--field <name>", "only those in this field, such as model or values.retries")
    .addOption(seenRevisionOption)
    .addOption(noteOption),
  proposalOptions,
);
