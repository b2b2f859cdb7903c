import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import type { WebhookFormat } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { noteOption } from "../../options/common.ts";
import { connectionOptions } from "../../options/connection.ts";
import { kindOption } from "../../options/kinds.ts";
import { parseLimit } from "../../options/parsers.ts";
import { withOptions } from "../../options/with-options.ts";

const FORMATS = choicesOf<WebhookFormat>(["STANDARD", "SLACK"]);
const KEY_HELP = "as list prints it";

export const webhook = new Command("webhook").description(
  "list, set, test and delete the webhooks that hear of each change",
);

export const listWebhooks = withOptions(
  new Command("list")
    .description("list the webhooks, and how each is doing")
    .option("--json", "print them as JSON"),
  connectionOptions,
);

export const setWebhook = withOptions(
  new Command("set")
    .description("make or change a webhook, and print its secret if it gets a new one")
    .argument("<key>", "a name of your own for it")
    .argument("[address]", "the URL to send to; - for standard input")
    .option("--address-from <variable>", "take that URL from this environment variable")
    .option(
      "--format <format>",
      `${FORMATS.listed}; a new one is standard, unless its address is Slack's`,
      FORMATS.parse,
    )
    .option("--project <key>", "send only this project's changes, and the global ones")
    .addOption(new Option("--all-projects", "send every project's again").conflicts("project"))
    .addOption(kindOption)
    .addOption(new Option("--usual-kinds", "send the usual kinds again").conflicts("kind"))
    .option("--enabled", "switch it on, to go on from where it was")
    .option("--no-enabled", "switch it off")
    .option("--after <revision>", "go on after this revision; newest skips all that is waiting", parseAfter)
    .option("--rotate-secret", "make a new secret; the old one signs too for 24 hours")
    .addOption(noteOption)
    .option("--json", "print the webhook and any new secret as JSON"),
  connectionOptions,
);

export const listAttempts = withOptions(
  new Command("attempts")
    .description("list a webhook's attempts to send, newest first")
    .argument("<key>", KEY_HELP)
    .option("-n, --limit <count>", "how many, of the last 100", parseLimit, 20)
    .option("--json", "print them as JSON"),
  connectionOptions,
);

export const testWebhook = withOptions(
  new Command("test")
    .description("send a test message now, and fail if it doesn't arrive")
    .argument("<key>", KEY_HELP)
    .option("--json", "print the attempt as JSON"),
  connectionOptions,
);

export const deleteWebhook = withOptions(
  new Command("delete")
    .description("delete a webhook for good")
    .argument("<key>", KEY_HELP)
    .addOption(noteOption),
  connectionOptions,
);

function parseAfter(text: string): number | "newest" {
  if (text === "newest") return text;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a revision, or newest.");
}
