import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { scopeOptions } from "../../options/scope.ts";
import { withOptions } from "../../options/with-options.ts";

const command = new Command("run")
  .description("start Claude Code with a scope's configuration")
  .usage("[options] -- <program> [arguments...]")
  .argument("<program>", "claude, or a program that takes its flags")
  .argument("[arguments...]", "passed on as they are")
  .option("--title <text>", "the run's title")
  .option("--subject <id>", "your own id of the person or conversation that the run is for")
  .option("--no-store-variables", "give the program the texts of --var, but don't store them")
  .option("--lease <seconds>", "how long the run holds its task if this command dies (30)", parseSeconds)
  .option("--own-hooks", "the program has the hooks that the agent's file relies on")
  .passThroughOptions();

export const run = withOptions(withOptions(command, scopeOptions), connectionOptions);

function parseSeconds(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of seconds.");
}
