import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { ChangeKind } from "../../generated/operations.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseLimit, parseWholeNumber } from "../../options/parsers.ts";
import { parseTime } from "../../options/times.ts";
import { withOptions } from "../../options/with-options.ts";
import { CHANGE_KINDS } from "../../output/change-kinds.ts";

const KINDS = Object.keys(CHANGE_KINDS) as ChangeKind[];
const KIND_CHOICES = KINDS.map((kind) => CHANGE_KINDS[kind].flag).join(", ");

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
    .option("--kind <kind>", `only ${KIND_CHOICES}; repeat it for several`, collectKinds)
    .option("--search <words>", "only those with these words in their author, note or keys")
    .option("--author <name>", "only this author's")
    .option("--since <time>", "only from then on: 7d, 12h, today, a day or a time", parseTime)
    .option("--until <time>", "only before then", parseTime)
    .option("-n, --limit <count>", "how many commits", parseLimit, 20)
    .option("--json", "print them as JSON"),
  connectionOptions,
);

/** Takes the command's word for a kind, or the API's, in any case. */
function collectKinds(text: string, earlier: ChangeKind[] = []): ChangeKind[] {
  const kind = KINDS.find((it) => CHANGE_KINDS[it].flag === text.toLowerCase() || it === text.toUpperCase());
  if (kind) return [...earlier, kind];
  throw new InvalidArgumentError(`Give one of ${KIND_CHOICES}.`);
}
