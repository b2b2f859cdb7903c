import { Command } from "@commander-js/extra-typings";
import {
  CONFIG_FILE_HELP,
  dryRunOption,
  noteOption,
  overwriteOption,
  proposalOption,
  pruneOption,
} from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseWholeNumber } from "../../options/parsers.ts";
import { withOptions } from "../../options/with-options.ts";

export const apply = withOptions(
  new Command("apply")
    .description("store what a file has changed, in one commit")
    .argument("<file>", CONFIG_FILE_HELP)
    .addOption(pruneOption)
    .addOption(overwriteOption)
    .option(
      "--expected-revision <revision>",
      "refuse if what it would change has changed since this revision",
      parseWholeNumber,
    )
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);
