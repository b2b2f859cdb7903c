import { Command } from "@commander-js/extra-typings";
import { dryRunOption, noteOption, proposalOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const snippet = new Command("snippet").description(
  "list, show, set and delete the texts that prompts include",
);

export const listSnippets = withOptions(
  new Command("list")
    .description("list the snippets")
    .option("--project <key>", "with the texts that are in force in this project")
    .option("--search <words>", "only those with these words")
    .option("--json", "print them as JSON"),
  connectionOptions,
);

export const showSnippet = withOptions(
  new Command("show")
    .description("show a snippet's text, and where it is used")
    .argument("<key>", "as in {{> key}}")
    .option("--project <key>", "the text that is in force in this project")
    .option("--json", "print it as JSON"),
  connectionOptions,
);

export const setSnippet = withOptions(
  new Command("set")
    .description("make or change a snippet")
    .argument("<key>", "as in {{> key}}")
    .argument("[file]", "holds the text; - for standard input")
    .option("--project <key>", "set this project's own text")
    .option("--overridable", "let each project have its own text")
    .option("--no-overridable", "use the global text in every project")
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);

export const deleteSnippet = withOptions(
  new Command("delete")
    .description("delete a snippet")
    .argument("<key>", "as in {{> key}}")
    .option("--project <key>", "delete only this project's own text")
    .option("--force", "delete it though it is included")
    .addOption(proposalOption)
    .addOption(noteOption)
    .addOption(dryRunOption),
  connectionOptions,
);
