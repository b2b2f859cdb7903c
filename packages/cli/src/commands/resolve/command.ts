import { Command } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { parseProposal } from "../../options/parsers.ts";
import { scopeOptions } from "../../options/scope.ts";
import { withOptions } from "../../options/with-options.ts";

const command = new Command("resolve")
  .description("show what an agent runs with, and why")
  .option("--blueprint-version <version>", "use this version of the agent, such as v3")
  .option("--subject <id>", "the person or conversation that it is for, which decides a trial's arm")
  .option("--proposal <number>", "as it would be after this proposal's release", parseProposal)
  .option("--json", "print all of it as JSON");

export const resolve = withOptions(withOptions(command, scopeOptions), connectionOptions);
