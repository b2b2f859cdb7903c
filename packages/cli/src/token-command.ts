import { InvalidArgumentError, type Command } from "commander";
import type { CreateTokenFlags } from "./commands/token.ts";
import { connectionOptions, type ConnectionFlags } from "./connection.ts";

const ROLES = ["VIEWER", "RUNNER", "EDITOR", "ADMIN"];
const SECONDS: Record<string, number> = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };
const LONGEST_SECONDS = 2 ** 31 - 1;

function role(text: string): string {
  if (ROLES.includes(text.toUpperCase())) return text.toUpperCase();
  throw new InvalidArgumentError("Give viewer, runner, editor or admin.");
}

function duration(text: string): number {
  const [, count, unit = ""] = /^([1-9]\d*)([smhd]?)$/.exec(text) ?? [];
  const seconds = Number(count) * (SECONDS[unit] ?? NaN);
  if (seconds <= LONGEST_SECONDS) return seconds;
  throw new InvalidArgumentError("Give seconds, or a time such as 15m, 12h or 90d, of 68 years at most.");
}

/** Adds `create`, `list` and `revoke` to `reins token`. */
export function addTokenCommands(token: Command, exitWith: (work: Promise<number>) => Promise<void>): void {
  const commands = (): Promise<typeof import("./commands/token.ts")> => import("./commands/token.ts");

  token
    .command("create")
    .description("make a token, and print its secret")
    .requiredOption("--name <text>", "who holds it, as the history will show")
    .requiredOption("--role <role>", "viewer, runner, editor or admin", role)
    .option(
      "--project <key>",
      "limit it to this project; repeat it for several",
      (key, keys: string[] = []) => [...keys, key],
    )
    .option("--hide-prompts", "hide blueprints' prompts and global instructions from it")
    .option("--expires-in <time>", "how long it works, such as 900, 15m, 12h or 90d", duration)
    .option("--json", "print the token and its secret as JSON")
    .action(async (flags: CreateTokenFlags) => exitWith((await commands()).createToken(flags)));

  token
    .command("list")
    .description("list the tokens, newest first")
    .option("--json", "print them as JSON")
    .action(async (flags: ConnectionFlags) => exitWith((await commands()).listTokens(flags)));

  token
    .command("revoke")
    .description("end a token and its open subscriptions")
    .argument("<id>", "as create and list print it")
    .action(async (id: string, flags: ConnectionFlags) =>
      exitWith((await commands()).revokeToken(id, flags)),
    );

  for (const command of token.commands) for (const option of connectionOptions()) command.addOption(option);
}
