import { Command } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const exportConfig = withOptions(
  new Command("export")
    .description("write the configuration as YAML, without agents and secrets")
    .option("--project <key>", "only this project, without the global scope")
    .option("--without-tasks", "leave out tasks and their overrides")
    .option("-o, --output <file>", "write to this file instead of standard output")
    .option("--json", "write JSON, as for a file that ends in .json"),
  connectionOptions,
);
