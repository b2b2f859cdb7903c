import { Command } from "@commander-js/extra-typings";
import { noteOption } from "../../options/common.ts";
import { parseLimit } from "../../options/parsers.ts";
import { proposalOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

export const rule = new Command("rule").description("list, set and delete the rules that ask for a review");

export const listRules = withOptions(
  new Command("list").description("list the review rules"),
  proposalOptions,
);

export const setRule = withOptions(
  new Command("set")
    .description("let changes in only through proposals with so many approvals")
    .requiredOption("--approvals <count>", "from 1 to 5", parseLimit)
    .option("--project <key>", "this project's rule, not the global one")
    .option("--include-projects", "let the global rule cover every project too")
    .option("--no-include-projects", "let it cover only what is global")
    .addOption(noteOption),
  proposalOptions,
);

export const deleteRule = withOptions(
  new Command("delete")
    .description("delete a review rule")
    .option("--project <key>", "this project's rule, not the global one")
    .addOption(noteOption),
  proposalOptions,
);
