import { Command } from "@commander-js/extra-typings";
import { dryRunOption, noteOption, proposalOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseWholeNumber } from "../../options/parsers.ts";
import { withOptions } from "../../options/with-options.ts";

export const revert = withOptions(
  new Command("revert")
    .description("undo a commit")
    .argument("<revision>", "as history prints it", parseWholeNumber)
    .option("--force", "undo it although the same fields have changed again since")
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);
