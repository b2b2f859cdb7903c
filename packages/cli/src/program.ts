import { createRequire } from "node:module";
import { Command, InvalidArgumentError, type Option } from "commander";
import type { PushFlags } from "./commands/push.ts";
import type { RegisterFlags } from "./commands/register.ts";
import type { ResolveFlags } from "./commands/resolve.ts";
import type { RunFlags } from "./commands/run.ts";
import { connectionOptions } from "./connection.ts";
import { addHistoryCommands } from "./history-commands.ts";
import { printError } from "./output/print.ts";
import { addPinCommands } from "./pin-commands.ts";
import { scopeOptions } from "./scope.ts";
import { SERVER_VARIABLES, serverEnvironment, serverOption } from "./server-flags.ts";
import { addTokenCommands } from "./token-command.ts";

// Each action imports its own module, so that no command pays for loading the server or a compiler.

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

export const program = new Command("reins")
  .description("Which model, prompt and settings an agent runs with, and why.")
  .version(version)
  .enablePositionalOptions();

function command(name: string, description: string, options: Option[] = []): Command {
  const added = program.command(name).description(description);
  for (const option of options) added.addOption(option);
  return added;
}

function seconds(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of seconds.");
}

/** Exits at once, since a module that was loaded may have left timers or sockets open. */
async function exitWith(work: Promise<number>, failure = 1): Promise<void> {
  const status = await work.catch((error: unknown) => {
    printError(error);
    return failure;
  });
  const streams = [process.stdout, process.stderr];
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write("", flushed))));
  process.exit(status);
}

command("serve", "start the server", SERVER_VARIABLES.map(serverOption)).action(
  async (flags: Record<string, string>) => {
    const { serve } = await import("./commands/server.ts");
    await serve(serverEnvironment(flags));
  },
);

command("check", "find the problems in agent files, with no server")
  .argument("<folders...>", "folders of agent files")
  .action(async (folders: string[]) => {
    const { check } = await import("./commands/check.ts");
    await exitWith(check(folders));
  });

command("resolve", "show what an agent runs with, and why", [...scopeOptions(), ...connectionOptions()])
  .option("--blueprint-version <version>", "use this version of the agent")
  .option("--json", "print all of it as JSON")
  .action(async (flags: ResolveFlags) => {
    const { resolve } = await import("./commands/resolve.ts");
    await exitWith(resolve(flags));
  });

command("register", "register the agents that a module exports", connectionOptions())
  .argument("<module>", "a JavaScript or TypeScript file")
  .option("--make-current", "make these versions current, though newer ones are alive")
  .option("--note <text>", "a note for the history")
  .option("--dry-run", "store nothing, and fail if a stored setting would no longer fit")
  .action(async (file: string, flags: RegisterFlags) => {
    const { register } = await import("./commands/register.ts");
    await exitWith(register(file, flags));
  });

command("push", "send agent files to a server that can't see them", connectionOptions())
  .argument("<folders...>", "folders of agent files")
  .option("--note <text>", "a note for the history")
  .option("--dry-run", "store nothing, and fail if a stored setting would no longer fit")
  .action(async (folders: string[], flags: PushFlags) => {
    const { push } = await import("./commands/push.ts");
    await exitWith(push(folders, flags));
  });

command("run", "start Claude Code with a scope's configuration", [...scopeOptions(), ...connectionOptions()])
  .usage("[options] -- <program> [arguments...]")
  .argument("<program>", "claude, or a program that takes its flags")
  .argument("[arguments...]", "passed on as they are")
  .option("--title <text>", "the run's title")
  .option("--lease <seconds>", "how long the run holds its task if this command dies (30)", seconds)
  .passThroughOptions()
  .action(async (file: string, args: string[], flags: RunFlags) => {
    const { run } = await import("./commands/run.ts");
    await exitWith(run(file, args, flags));
  });

addPinCommands(program, exitWith);

addHistoryCommands(program, exitWith);

addTokenCommands(command("token", "make, list and revoke tokens"), exitWith);

const databaseOptions = (): Option[] => (["REINS_DATA_DIR", "REINS_DATABASE_URL"] as const).map(serverOption);
const keyAndDatabaseOptions = (): Option[] => [serverOption("REINS_SECRET_KEY"), ...databaseOptions()];

command("backup", "write the whole database to one file", databaseOptions())
  .argument("<file>", "such as reins-backup.gz")
  .action(async (file: string, flags: Record<string, string>) => {
    const { backup } = await import("./commands/server.ts");
    await exitWith(backup(serverEnvironment(flags), file, version));
  });

command("restore", "put a backup into a database of either kind", keyAndDatabaseOptions())
  .argument("<file>", "a file that `reins backup` wrote")
  .option("--replace", "drop what the database holds")
  .option("--allow-missing-key", "go on though some secrets can't be decrypted")
  .action(async (file: string, flags: Record<string, string>) => {
    const { restore } = await import("./commands/server.ts");
    const options = { replace: "replace" in flags, allowMissingKey: "allowMissingKey" in flags };
    await exitWith(restore(serverEnvironment(flags), file, options));
  });

command("rekey", "encrypt every stored secret with the first key", keyAndDatabaseOptions()).action(
  async (flags: Record<string, string>) => {
    const { rekey } = await import("./commands/server.ts");
    await exitWith(rekey(serverEnvironment(flags)));
  },
);
