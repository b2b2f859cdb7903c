import { Command } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { kindOption } from "../../options/kinds.ts";
import { parseLimit, parseWholeNumber } from "../../options/parsers.ts";
import { parseTime } from "../../options/times.ts";
import { withOptions } from "../../options/with-options.ts";

export const history = withOptions(
  new Command("history")
    .description("show who changed what, and why")
    .argument("[revision]", "show this one commit in full", parseWholeNumber)
    .option("--project <key>", "only this project's changes, and the global ones")
    .option("--list <key>", "only a list's, and its tasks'")
    .option("--task <key>", "only a task's")
    .option("--inherited", "with --task, also those of the layers that it inherited from")
    .option("--agent, --blueprint <key>", "only an agent's, its profiles' and its switches'")
    .option("--profile <key>", "only a profile's")
    .option("--snippet <key>", "only a snippet's")
    .addOption(kindOption)
    .option("--config-only", "leave out the board's activity, such as tasks that were added or moved")
    .option("--search <words>", "only those with these words in their author, note or keys")
    .option("--author <name>", "only those with these words in their author's name")
    .option(
      "--actor-id <id>",
      "only this person's or token's, under any name; one commit in full shows the id",
    )
    .option("--since <time>", "only from then on: 7d, 12h, today, a day or a time", parseTime)
    .option("--until <time>", "only before then", parseTime)
    .option("-n, --limit <count>", "how many commits", parseLimit, 20)
    .option("--json", "print them as JSON"),
  connectionOptions,
);
