import { Command } from "@commander-js/extra-typings";
import { dryRunOption, noteOption, profilesOfProjectOption, proposalOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const unpin = withOptions(
  new Command("unpin")
    .description("remove an agent's global pins, or those of some projects")
    .argument("<agent>", "its key")
    .addOption(profilesOfProjectOption)
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);
