import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { ChangeKind } from "../../generated/operations.ts";
import { connectionOptions } from "../../options/connection.ts";
import { parseWholeNumber } from "../../options/parsers.ts";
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
    .option("--since <time>", "only from this day or time on", parseTime)
    .option("--until <time>", "only before this day or time", parseTime)
    .option("-n, --limit <count>", "how many commits", parseWholeNumber, 20)
    .option("--json", "print them as JSON"),
  connectionOptions,
);

/** Without an offset it is local time, as the commits are printed. `Date` would take a bare day for UTC. */
function parseTime(text: string): string {
  const time = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00` : text);
  if (/^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(time.getTime())) return time.toISOString();
  throw new InvalidArgumentError("Give a day or a time, such as 2031-03-04 or 2031-03-04T09:30.");
}

/** Takes the command's word for a kind, or the API's, in any case. */
function collectKinds(text: string, earlier: ChangeKind[] = []): ChangeKind[] {
  const kind = KINDS.find((it) => CHANGE_KINDS[it].flag === text.toLowerCase() || it === text.toUpperCase());
  if (kind) return [...earlier, kind];
  throw new InvalidArgumentError(`Give one of ${KIND_CHOICES}.`);
}
