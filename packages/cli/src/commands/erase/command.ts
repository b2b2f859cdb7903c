import { Command } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

const DRY_RUN_HELP = "count what would go, and erase nothing";

export const erase = new Command("erase").description("remove a project or a person's runs for good");

export const eraseProject = withOptions(
  new Command("project")
    .description("erase a project, live or deleted, with its runs and its history")
    .argument("<key>", "the project's key")
    .option("--dry-run", DRY_RUN_HELP)
    .option("--confirm <key>", "the key again, in place of typing it when asked"),
  connectionOptions,
);

export const eraseSubject = withOptions(
  new Command("subject")
    .description("erase the runs that were for one person or conversation")
    .argument("<id>", "the runs' subject")
    .option("--project <key>", "only in this project (else in all)")
    .option("--dry-run", DRY_RUN_HELP)
    .option("--confirm <id>", "the id again, in place of typing it when asked"),
  connectionOptions,
);

export const listErasures = withOptions(
  new Command("list")
    .description("list the erasures, newest first, and whether each is done")
    .option("--json", "print them as JSON"),
  connectionOptions,
);
