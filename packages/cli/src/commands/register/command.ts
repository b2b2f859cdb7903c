import { Command } from "@commander-js/extra-typings";
import { blueprintDryRunOption, noteOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const register = withOptions(
  new Command("register")
    .description("register the agents that a module exports")
    .argument("<module>", "a JavaScript or TypeScript file")
    .option("--make-current", "make these versions current, though newer ones are alive")
    .addOption(noteOption)
    .addOption(blueprintDryRunOption),
  connectionOptions,
);
