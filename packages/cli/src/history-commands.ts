import { InvalidArgumentError, type Command } from "commander";
import type { ApplyFlags, DiffFlags } from "./commands/apply.ts";
import type { ExportFlags } from "./commands/export.ts";
import type { HistoryFlags } from "./commands/history.ts";
import type { RevertFlags } from "./commands/revert.ts";
import { connectionOptions } from "./connection.ts";
import type { ChangeKind } from "./generated/operations.ts";

const KINDS: Record<string, ChangeKind> = {
  blueprint: "BLUEPRINT",
  profile: "PROFILE",
  project: "PROJECT",
  list: "LIST",
  task: "TASK",
  override: "OVERRIDE",
  switch: "AGENT_TOGGLE",
  model: "MODEL_REPLACEMENT",
  run: "RUN",
  token: "TOKEN",
};

/** As for diff(1), where 1 means a difference. */
const DIFF_FAILED = 2;

const PRUNE = "also remove the profiles, overrides, switches and model replacements that the file lacks";
const FILE = "YAML or JSON, as export writes it; - for standard input";

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

function addKind(text: string, earlier: ChangeKind[] = []): ChangeKind[] {
  const [, kind] =
    Object.entries(KINDS).find(([name, it]) => name === text.toLowerCase() || it === text.toUpperCase()) ??
    [];
  if (kind) return [...earlier, kind];
  throw new InvalidArgumentError(`Give one of ${Object.keys(KINDS).join(", ")}.`);
}

/** Adds `history`, `revert`, `export`, `diff` and `apply`. */
export function addHistoryCommands(
  program: Command,
  exitWith: (work: Promise<number>, failure?: number) => Promise<void>,
): void {
  const commands = [
    program
      .command("history")
      .description("show who changed what, and why")
      .argument("[revision]", "show this one commit in full", wholeNumber)
      .option("--project <key>", "only this project's changes, and the global ones")
      .option("--list <key>", "only a list's, and its tasks'")
      .option("--task <key>", "only a task's")
      .option("--agent, --blueprint <key>", "only an agent's, its profiles' and its switches'")
      .option("--profile <key>", "only a profile's")
      .option("--kind <kind>", `only ${Object.keys(KINDS).join(", ")}; repeat it for several`, addKind)
      .option("-n, --limit <count>", "how many commits", wholeNumber, 20)
      .option("--json", "print them as JSON")
      .action(async (revision: number | undefined, flags: HistoryFlags) =>
        exitWith((await import("./commands/history.ts")).history(revision, flags)),
      ),

    program
      .command("revert")
      .description("undo a commit")
      .argument("<revision>", "as history prints it", wholeNumber)
      .option("--force", "undo it although the same fields have changed again since")
      .option("--note <text>", "a note for the history")
      .option("--dry-run", "show what it would do, and store nothing")
      .action(async (revision: number, flags: RevertFlags) =>
        exitWith((await import("./commands/revert.ts")).revert(revision, flags)),
      ),

    program
      .command("export")
      .description("write the configuration as YAML, without its secrets")
      .option("--project <key>", "only this project, without the global scope")
      .option("--without-tasks", "leave out tasks and their overrides")
      .option("-o, --output <file>", "write to this file instead of standard output")
      .option("--json", "write JSON, as for a file that ends in .json")
      .action(async (flags: ExportFlags) =>
        exitWith((await import("./commands/export.ts")).exportConfig(flags)),
      ),

    program
      .command("diff")
      .description("show what applying a file would change, and exit with 1 if it would")
      .argument("<file>", FILE)
      .option("--prune", PRUNE)
      .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : DIFF_FAILED))
      .action(async (file: string, flags: DiffFlags) =>
        exitWith((await import("./commands/apply.ts")).diff(file, flags), DIFF_FAILED),
      ),

    program
      .command("apply")
      .description("make the configuration what a file says, in one commit")
      .argument("<file>", FILE)
      .option("--prune", PRUNE)
      .option(
        "--expected-revision <revision>",
        "refuse if what it would change has changed since this revision",
        wholeNumber,
      )
      .option("--note <text>", "a note for the history")
      .option("--dry-run", "show what it would do, and store nothing")
      .action(async (file: string, flags: ApplyFlags) =>
        exitWith((await import("./commands/apply.ts")).apply(file, flags)),
      ),
  ];
  for (const command of commands) for (const option of connectionOptions()) command.addOption(option);
}
