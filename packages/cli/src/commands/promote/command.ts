import { Command, Option } from "@commander-js/extra-typings";
import { dryRunOption, noteOption } from "../../options/common.ts";
import { collect, parseKey } from "../../options/parsers.ts";
import { proposalOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const promote = withOptions(
  new Command("promote")
    .description("propose another server's pushed agents and global configuration on this one")
    .requiredOption("--from <url>", "the source, such as a staging server")
    .addOption(
      new Option("--from-token <token>", "a token of the source (else your sign-in there)").env(
        "REINS_FROM_TOKEN",
      ),
    )
    .option("--project <key>", "also this project, without its tasks; repeat for several", collect)
    .option("--title <text>", "the proposal's title")
    .option("--description <text>", "more about it")
    .option("--key <key>", "names the proposal that is kept level (promote:<the source's host>)", parseKey)
    .addOption(noteOption)
    .addOption(dryRunOption),
  proposalOptions,
);
