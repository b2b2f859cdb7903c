import { Command, Option } from "@commander-js/extra-typings";
import { dryRunOption, noteOption, overwriteOption, pruneOption } from "../../options/common.ts";
import { parseKey, parseProposal } from "../../options/parsers.ts";
import { proposalOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const propose = withOptions(
  new Command("propose")
    .description("hold what files change in a proposal, to review, try and release")
    .argument(
      "[paths...]",
      "folders of agent files, and one file as export writes it; none for an empty proposal",
    )
    .option("--title <text>", "what it is for; a new proposal needs this or --key")
    .option("--description <text>", "more about it")
    .option(
      "--key <key>",
      "such as a branch's name: the open proposal with this key then holds just these files",
      parseKey,
    )
    .addOption(
      new Option("--proposal <number>", "add to this proposal, and keep what it holds")
        .argParser(parseProposal)
        .conflicts(["key", "project"]),
    )
    .option(
      "--project <key>",
      "keep a new proposal to this project, as a token that is limited to projects must",
    )
    .addOption(pruneOption)
    .addOption(overwriteOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  proposalOptions,
);
