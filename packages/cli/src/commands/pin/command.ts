import { Command } from "@commander-js/extra-typings";
import { dryRunOption, noteOption, profilesOfProjectOption, proposalOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const pin = withOptions(
  new Command("pin")
    .description("hold an agent at a version, for everyone or in some projects")
    .argument("<agent>", "its key")
    .option("--to <version>", 'a version such as v3, or "current" (else the one that is in force there now)')
    .addOption(profilesOfProjectOption)
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);
