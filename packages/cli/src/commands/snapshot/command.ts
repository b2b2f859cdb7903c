import { Command, Option } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { collect } from "../../options/parsers.ts";
import { withOptions } from "../../options/with-options.ts";

export const snapshot = withOptions(
  new Command("snapshot")
    .description("write a cache file, from which workers can start while the server is away")
    .argument("<file>", "what workers give the client as cacheFile")
    .option("--add", "keep what the file has already")
    .option("--worker-url <url>", "the URL by which workers reach the server, if it isn't --url")
    .optionsGroup("Scopes (repeat an option for several):")
    .option("--project <key>", "this project, in place of the global scope", collect)
    .addOption(new Option("--all-projects", "the global scope and every project").conflicts("project"))
    .option("--list <key>", "also this list of each project", collect)
    .option("--task <key>", "also this task of each project", collect)
    .option("--agent <key>", "this agent, in place of the one that a scope chooses", collect)
    .option("--module <file>", "the agents that this module exports, which are registered", collect)
    .option("--profile <key>", "also this profile of each agent", collect),
  connectionOptions,
);
