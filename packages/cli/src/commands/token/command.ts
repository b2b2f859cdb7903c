import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { Role } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { connectionOptions } from "../../options/connection.ts";
import { collect } from "../../options/parsers.ts";
import { secondsIn } from "../../options/times.ts";
import { withOptions } from "../../options/with-options.ts";

const ROLES = choicesOf<Role>(["VIEWER", "RUNNER", "EDITOR", "DEPLOYER", "PROVISIONER", "ADMIN"]);
/** The largest number that GraphQL's Int can carry. */
const MAX_SECONDS = 2 ** 31 - 1;

export const token = new Command("token").description("make, list and revoke tokens");

export const createToken = withOptions(
  new Command("create")
    .description("make a token, and print its secret")
    .requiredOption("--name <text>", "who holds it, as the history will show")
    .option("--person <id>", "your own id of the person who holds it")
    .requiredOption("--role <role>", ROLES.listed, ROLES.parse)
    .option("--project <key>", "limit it to this project; repeat it for several", collect)
    .option(
      "--hide-prompts",
      "hide blueprints' prompts and global instructions from it (the default for a provisioner, and for a viewer or an editor with --project)",
    )
    .option("--no-hide-prompts", "let it read them")
    .option("--expires-in <time>", "how long it works, such as 900, 15m, 12h or 90d", parseDuration)
    .option("--replaces <id>", "take over from this token of the same role, and revoke it")
    .option("--keep-replaced", "leave the replaced token working until you revoke it")
    .option("--json", "print the token and its secret as JSON"),
  connectionOptions,
);

export const listTokens = withOptions(
  new Command("list")
    .description("list the tokens, newest first")
    .option("--person <id>", "only this person's")
    .option("--json", "print them as JSON"),
  connectionOptions,
);

export const revokeToken = withOptions(
  new Command("revoke")
    .description("end a token and its open subscriptions")
    .argument("<id>", "as create and list print it"),
  connectionOptions,
);

/** Returns seconds. */
function parseDuration(text: string): number {
  const seconds = secondsIn(/^\d+$/.test(text) ? `${text}s` : text);
  if (seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError("Give seconds, or a time such as 15m, 12h or 90d, of 68 years at most.");
}
