import { Command } from "@commander-js/extra-typings";
import { CONFIG_FILE_HELP, overwriteOption, pruneOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { collect } from "../../options/parsers.ts";
import { withOptions } from "../../options/with-options.ts";

/** The exit statuses of diff(1). Unlike the other subcommands, this one fails with 2. */
export const DIFF_STATUS = { same: 0, different: 1, failed: 2 };

export const diff = withOptions(
  new Command("diff")
    .description("show what applying a file would change, and exit with 1 if it would")
    .argument("<file>", CONFIG_FILE_HELP)
    .addOption(pruneOption)
    .addOption(overwriteOption)
    .option(
      "--agents <folder>",
      "take this folder's agent files as pushed first; repeat for several",
      collect,
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : DIFF_STATUS.failed)),
  connectionOptions,
);
