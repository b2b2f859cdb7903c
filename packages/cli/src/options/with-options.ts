import type { Command, OptionValues } from "@commander-js/extra-typings";

/** The type of the flags that a command's options give its action. */
export type FlagsOf<Declared extends { opts(): OptionValues }> = ReturnType<Declared["opts"]>;

/** Adds options that several subcommands share. `shared` is a nameless command that only holds them. */
export function withOptions<Args extends unknown[], Own extends OptionValues, Shared extends OptionValues>(
  command: Command<Args, Own>,
  shared: Command<[], Shared>,
): Command<Args, Own & Shared> {
  for (const option of shared.options) command.addOption(option);
  return command as Command<Args, Own & Shared>;
}
