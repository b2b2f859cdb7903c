import type { Command } from "commander";
import type { PinFlags, UnpinFlags } from "./commands/pin.ts";
import { connectionOptions } from "./connection.ts";

const addKey = (key: string, earlier: string[] = []): string[] => [...earlier, key];

/** Adds `pin` and `unpin`. */
export function addPinCommands(program: Command, exitWith: (work: Promise<number>) => Promise<void>): void {
  const commands = [
    program
      .command("pin")
      .description("hold an agent at a version, for everyone or in some projects")
      .option("--to <version>", 'a version, or "current" (else the one that is in force there now)')
      .action(async (agent: string, flags: PinFlags) =>
        exitWith((await import("./commands/pin.ts")).pin(agent, flags)),
      ),

    program
      .command("unpin")
      .description("remove an agent's global pins, or those of some projects")
      .action(async (agent: string, flags: UnpinFlags) =>
        exitWith((await import("./commands/pin.ts")).unpin(agent, flags)),
      ),
  ];
  for (const command of commands) {
    command
      .argument("<agent>", "its key")
      .option("--project <key>", "this project's profiles, not the global ones; repeat for several", addKey)
      .option("--note <text>", "a note for the history")
      .option("--dry-run", "show what it would do, and store nothing");
    for (const option of connectionOptions()) command.addOption(option);
  }
}
