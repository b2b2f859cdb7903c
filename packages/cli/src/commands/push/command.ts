import { Command } from "@commander-js/extra-typings";
import { blueprintDryRunOption, noteOption, proposalOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const push = withOptions(
  new Command("push")
    .description("send agent files to a server that can't see them")
    .argument("<folders...>", "folders of agent files")
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(blueprintDryRunOption),
  connectionOptions,
);
